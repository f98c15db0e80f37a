name: Package

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, folder: ticscope, program: bin/ticscope }
          - { os: macos-latest, folder: Ticscope.app, program: Contents/MacOS/Ticscope }
          - { os: windows-latest, folder: Ticscope, program: ticscope-cli.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - name: Build the app
        run: packaging/build-app
      - name: Play the default scene with it
        run: target/dist/${{ matrix.folder }}/${{ matrix.program }} replay --tics 350
      - name: Try the Windows launcher
        if: runner.os == 'Windows'
        shell: cmd
        env:
          _JAVA_OPTIONS: -XX:+UseG1GC
        run: |
          chcp 850
          call ticscope.cmd replay --tics 35 || exit /b 1
          chcp | findstr 850
      # An artifact loses its files' permissions, and a tar file keeps them.
      - name: Pack the folder
        run: tar -C target/dist -czf "target/dist/ticscope-$RUNNER_OS.tar.gz" ${{ matrix.folder }}
      - uses: actions/upload-artifact@v4
        with:
          name: ticscope-${{ runner.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.deb
