#!/usr/bin/env bash
# Builds target/baize-windows.zip, with a Windows JDK that micromamba fetches from conda-forge.
source "$(dirname "$0")/common.sh"
jdk_version=17.0.18
bundle=windows/Baize

fetch_jdk() {
  [[ -d jdks/$1-$jdk_version ]] || micromamba create --quiet --yes --prefix "$PWD/jdks/$1-$jdk_version" \
    --override-channels --channel conda-forge --platform "$1" --no-deps "openjdk=$jdk_version"
}
# jlink links only modules of its own version, so the JDK that runs Maven will not do.
fetch_jdk linux-64
fetch_jdk win-64
tools=jdks/linux-64-$jdk_version/lib/jvm
modules=jdks/win-64-$jdk_version/Library/lib/jvm/jmods

# launcher NAME TEMPLATE: what jpackage would make of one of its executables, if it ran on Windows.
# In its manifest the UTF-8 code page takes the place of a line of no use here. Without it, Java cannot be started
# from, or be given, a path with letters outside the system's own language.
launcher() {
  perl -0777 -pe '
    my $utf8 = q(<activeCodePage xmlns="http://schemas.microsoft.com/SMI/2019/WindowsSettings">UTF-8</activeCodePage>);
    s{<dependency>.*?</dependency>(.*?)(</asmv3:windowsSettings>)}{sprintf "%*s", length $&, "$1$utf8$2"}e or die "no manifest"
  ' "windows/jpackage/classes/jdk/jpackage/internal/resources/$2" >"$bundle/$1.exe"
  chmod +x "$bundle/$1.exe"
  cp "$sources/launcher.cfg" "$bundle/app/$1.cfg"
}

rm -rf windows baize-windows.zip
unpack_game windows/x64 "$bundle/app"
link_runtime "$tools" "$bundle/runtime" --module-path "$modules"
rm "$bundle"/runtime/bin/*.exe
"$tools/bin/jmod" extract --dir windows/jpackage "$modules/jdk.jpackage.jmod"
launcher Baize jpackageapplauncherw.exe
launcher baize-console jpackageapplauncher.exe
(cd windows && zip -q -r ../baize-windows.zip Baize)
