#!/usr/bin/env bash
# Builds target/app/Baize and target/baize-linux.tar.gz. Usage: linux.sh JDK
# From JDK 25 on, the bundle carries a cache of its loaded and linked classes, which halves its start.
source "$(dirname "$0")/common.sh"
jdk=$1
bundle=app/Baize

rm -rf "$bundle"
unpack_game "linux/$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')" "$bundle/lib/app"
link_runtime "$jdk" "$bundle/lib/runtime"
find "$bundle/lib/runtime/bin" -type f ! -name java -delete
install -D "$sources/Baize" "$bundle/bin/Baize"
options=$bundle/lib/app/jvm.options
cp "$sources/jvm.options" "$options"

if (($(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$jdk/release") >= 25)); then
  cat "$sources/jvm25.options" >>"$options"
  home=$(mktemp -d -p "$PWD")
  # The cache also records how far each method was compiled. Trained without the optimising compiler, a start does not
  # wait for it or gather profiles for it, and code that turns out to be hot, such as the opponent's, still gets it.
  BAIZE_CACHE=-XX:AOTCacheOutput JAVA_TOOL_OPTIONS=-XX:TieredStopAtLevel=1 ALSOFT_DRIVERS=null \
    xvfb-run --auto-servernum --server-args='-screen 0 1024x768x24' \
    "$bundle/bin/Baize" --home "$home" --size 1024x768 --measure 1 >app/training.log 2>&1 ||
    { cat app/training.log >&2 && exit 1; }
  rm -r "$home"
  test -s "$bundle/lib/app/baize.aot"
else
  echo "$jdk is older than JDK 25, so this bundle will start no sooner than the jar." >&2
fi

tar -C app -cf - Baize | gzip -3 >baize-linux.tar.gz
