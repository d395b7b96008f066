id: crypt
title: Crypt Crawl
tagline: A small game for testing screens
banner: |
  +-------------+
  | CRYPT CRAWL |
  +-------------+
default: crypt
