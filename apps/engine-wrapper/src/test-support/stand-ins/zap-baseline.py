#!/bin/sh
exec node "${0%.py}.mjs" "$@"
