name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          # Each run starts from nothing, and so also tests a newcomer's first install.
          package-manager-cache: false
      # With which the tests fetch docker-compose and actionlint.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  faults:
    name: Fault suite
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm run test:faults

  compose:
    name: docker compose up
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - name: Build, start, scan, print, scale, back up and restore
        run: npm run test:slow -- compose-images
        env:
          SORTIE_TEST_COMPOSE: docker

  containers:
    name: Scan in ${{ matrix.engine }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        engine: [docker, podman]
    services:
      # An image has a digest to be pinned by only once it is in a registry.
      registry:
        image: registry:3
        ports: ['127.0.0.1:5000:5000']
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - name: Build and push the built-in engine
        env:
          NAME: localhost:5000/sortie/built-in
        run: |
          docker build --file infra/engines/built-in/Dockerfile --tag "$NAME" .
          docker push "$NAME"
          echo "SORTIE_TEST_IMAGE=$(docker image inspect --format '{{index .RepoDigests 0}}' "$NAME")" >> "$GITHUB_ENV"
          # So that the runner has to pull it.
          docker image rm "$NAME"
      - name: Let podman reach the registry over plain HTTP
        if: matrix.engine == 'podman'
        run: |
          printf '[[registry]]\nlocation = "localhost:5000"\ninsecure = true\n' |
            sudo tee /etc/containers/registries.conf.d/test.conf
      - run: npm run test:slow -- journeys/containers
        env:
          SORTIE_TEST_CONTAINER_ENGINE: ${{ matrix.engine }}

  images:
    name: Build ${{ matrix.image }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        image: [nuclei, zap-baseline]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker build --file "infra/engines/$IMAGE/Dockerfile" .
        env:
          IMAGE: ${{ matrix.image }}
