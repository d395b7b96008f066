# Its own id keeps the cookbook's runs apart from those of Eldritch Dungeon.
id: cookbook
title: Cookbook
