id: engine_tests
title: Engine tests
default: plain
