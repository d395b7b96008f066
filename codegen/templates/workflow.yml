name: Content

on:
  push:
    branches: [main, master]
  pull_request:

permissions:
  contents: read

env:
  # CHANGE THIS to the git URL of the repository that you installed eldritch-content from.
  TOOL_GIT_URL: ""

jobs:
  content:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # `diff` needs the branch that a pull request goes into.

      - name: Find the tool's latest commit
        id: tool
        run: |
          if [ -z "$TOOL_GIT_URL" ]; then
            echo "::error::Set TOOL_GIT_URL in .github/workflows/content.yml"
            exit 1
          fi
          head=$(git ls-remote --exit-code "$TOOL_GIT_URL" HEAD)
          echo "commit=${head:0:40}" >> "$GITHUB_OUTPUT"
      - uses: actions/cache@v4
        id: cache
        with:
          path: ~/.cargo/bin/eldritch-content
          key: eldritch-content-${{ steps.tool.outputs.commit }}
      - name: Install the tool
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          rustup toolchain install $RUST_VERSION --profile minimal
          cargo +$RUST_VERSION install --locked --git "$TOOL_GIT_URL" --rev ${{ steps.tool.outputs.commit }} eldritch-codegen

      - run: eldritch-content check --deny-warnings --format github
      - run: eldritch-content test --format github
      # This plays the default campaign. For each other one, add the same line with `--campaign ID`.
      - run: eldritch-content simulate --runs 200 --check
      - name: Summarise the changes
        if: github.event_name == 'pull_request'
        run: eldritch-content diff "origin/$GITHUB_BASE_REF" >> "$GITHUB_STEP_SUMMARY"
