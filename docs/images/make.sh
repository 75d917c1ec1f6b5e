#!/bin/sh
# Takes the manual's screenshots again, by playing the three referees' walks in Chromium.
set -eu
cd "$(dirname "$0")"
ARBITRE_FIGURES=$PWD go test -count 1 -run Walk ../../internal/walks
