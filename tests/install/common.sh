#!/usr/bin/env bash
# What the install tests share. Each is called with the source and the build folder.
set -euo pipefail

export source_dir=$1 build_dir=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

expect() {
    if [[ $1 != "$2" ]]; then
        echo "expected '$1', got '$2'" >&2
        exit 1
    fi
}

expect_working_program() {
    expect 4 "$(echo '1 1 2 88 94 3' | "$1/bin/dicepath" ladders)"
    local file
    for file in share/man/man1/dicepath.1 share/bash-completion/completions/dicepath \
        share/zsh/site-functions/_dicepath share/fish/vendor_completions.d/dicepath.fish \
        share/doc/dicepath/NOTICE.md include/dicepath/ladders.hpp; do
        [[ -s $1/$file ]] || expect "$file" nothing
    done
}

# configure_consumer FOLDER [CMAKE OPTIONS]
configure_consumer() {
    [[ -d consumer ]] || cp -r "$source_dir/tests/install/consumer" consumer
    cmake -S consumer -B "$@" -G Ninja
}

expect_working_consumer() {
    configure_consumer "$@"
    cmake --build "$1"
    expect '4 2 6/1' "$("$1/consumer")"
}
