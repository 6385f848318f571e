#!/usr/bin/env bash
# Builds target/app/Baize and target/baize-linux.tar.gz. The runtime comes from $BUNDLE_JDK, or else from the
# newest of the JDK given as the argument and those that the system has.
# From JDK 25 on, the bundle carries a cache of its loaded and linked classes, which halves its start.
source "$(dirname "$0")/common.sh"

version_of() {
  sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release"
}

newest_jdk() {
  for each in "$@"; do
    if [[ -x $each/bin/jlink ]]; then echo "$(version_of "$each") $each"; fi
  done | sort -sn | tail -1 | cut -d' ' -f2-
}

jdk=${BUNDLE_JDK:-$(newest_jdk /usr/lib/jvm/* "$@")}
bundle=app/Baize

rm -rf "$bundle"
unpack_game "linux/$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')" "$bundle/lib/app"
link_runtime "$jdk" "$bundle/lib/runtime"
find "$bundle/lib/runtime/bin" -type f ! -name java -delete
install -D "$sources/Baize" "$bundle/bin/Baize"
options=$bundle/lib/app/jvm.options
cp "$sources/jvm.options" "$options"

modern=$(($(version_of "$jdk") >= 25))
if ((modern)); then
  cat "$sources/jvm25.options" >>"$options"
fi

if ((modern)) && command -v xvfb-run >/dev/null; then
  "$jdk/bin/java" "$sources/Modernise.java" "$bundle/lib/app/baize.jar" picocli
  home=$(mktemp -d -p "$PWD")
  # The cache also records how far each method was compiled. Trained without the optimising compiler, a start does not
  # wait for it or gather profiles for it, and code that turns out to be hot, such as the opponent's, still gets it.
  BAIZE_CACHE=-XX:AOTCacheOutput JAVA_TOOL_OPTIONS='-XX:TieredStopAtLevel=1 -Dbaize.rehearsal=true' \
    ALSOFT_DRIVERS=null xvfb-run --auto-servernum --server-args='-screen 0 1024x768x24' \
    "$bundle/bin/Baize" --home "$home" --size 1024x768 --measure 0.001 >app/training.log 2>&1 ||
    { cat app/training.log >&2 && exit 1; }
  rm -r "$home"
  test -s "$bundle/lib/app/baize.aot"
else
  echo "The class cache needs JDK 25 and xvfb-run, so this bundle will start no sooner than the jar." >&2
fi

tar -C app -cf - Baize | gzip -3 >baize-linux.tar.gz
