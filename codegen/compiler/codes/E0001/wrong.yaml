# saved as a link to a file that is gone
