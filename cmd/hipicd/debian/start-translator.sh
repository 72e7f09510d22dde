#!/bin/sh
# Starts the translator with the C library that was unpacked with it. hipicd installs this file in the translator's
# folder, as bin/llvm-spirv-N. It records no path, so that folder can be moved.
self=$0
[ ! -L "$self" ] || self=$(readlink -f "$self")
usr=${self%/*}/../usr
libraries=$usr/lib/x86_64-linux-gnu
exec "$libraries/ld-linux-x86-64.so.2" --library-path "$libraries" "$usr/bin/${self##*/}" "$@"
