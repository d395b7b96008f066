# saved as tiny/ids.lock
monsters:
- dragon
- ratt
