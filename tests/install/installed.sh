#!/usr/bin/env bash
# cmake --install gives a program and a package that work wherever they are moved.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

cmake --install "$build_dir" --prefix "$scratch/first"
mv first moved
expect_working_program moved
expect '' "$(grep -rlF "$source_dir" moved --include='*.cmake' || true)"
expect_working_consumer build -DCMAKE_PREFIX_PATH="$scratch/moved"
