# Turns docs/tutorial.md into a shell script that does what a reader is told to do.
# It leaves out the commands that need a terminal or Rust. `.ci/builds` ships a game.

/^```yaml/ {
    getline
    print "cat " ($2 == "add" ? ">>" : ">") " " $NF " <<'END_OF_FILE'"
    block = "yaml"
    next
}
/^```sh/ { block = "sh"; next }
/^```/ {
    if (block == "yaml") print "END_OF_FILE"
    block = ""
    next
}
block == "yaml" || block == "sh" && !/--watch|dist/ { print }
