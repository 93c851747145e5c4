#!/usr/bin/env bash
# Fetches the packs' sources into build/sources. Needs Debian 12's apt, npm, micromamba and 5 GB.
set -euo pipefail
"$(dirname "$0")/../fetch_cldr.sh"
cd "$(dirname "$0")/../../build/sources"

apt-get download -qq scowl=2020.12.07-2 wspanish=1.0.30 hunspell-{es,id,it,pl,pt-br,ru,tr,uk}=1:7.5.0-1 \
    hunspell-fr-classical=1:7.0-1 hunspell-de-de=20161207-11 \
    dict-freedict-{fra-deu,eng-ind}=2022.12.07-2 \
    dict-freedict-eng-{ara,deu,ell,fra,hin,ita,pol,por,rus,spa,swe,tur}=2022.04.21-1
for package in ./*.deb; do dpkg -x "$package" debian; done

for package in naughty-words@1.2.0 cuss@2.2.0; do
    mkdir -p "${package%@*}"
    tar -xzf "$(npm pack --silent "$package")" -C "${package%@*}" --strip-components 1
done

if [ ! -d corpora ]; then
    micromamba create -q -y -p "$PWD/conda" --no-deps -c conda-forge nltk_data=2022.05.27
    ln -s "$(dirname "$(find conda -type d -name omw-1.4)")" corpora
fi
