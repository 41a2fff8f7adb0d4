#!/bin/sh
# Deletes from a folder the Nuclei templates that the guard proxy cannot hold, or would mislead.
set -eu

# These open connections of their own, or need a burst of requests.
raw='^[ -]*(unsafe|pipeline|race|self-contained): *true'
other_protocols='^(tcp|network|dns|ssl|whois|websocket|headless|javascript|code|file):|require\(.nuclei/'
# A request's wait for its turn would pass for a slow reply.
timing='duration(_[0-9]+)? *[<>]'

find "$1" -name '*.yaml' -exec grep -qE "$raw|$other_protocols|$timing" {} \; -exec rm {} +
