version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, forbidigo, misspell, revive, unconvert]
  settings:
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^donburi\.ComponentType\.(First|MustFirst|Each|Iter)$
          msg: it races between worlds; use components.First or components.Each
    misspell:
      ignore-rules: [metre, metres]
    revive:
      rules:
        - name: exported
          arguments: [disableStutteringCheck]
        - name: package-comments
    depguard:
      rules:
        qcam:
          list-mode: strict
          files: ["${base-path}/qcam/*.go", "!$test"]
          allow: [$gostd, github.com/go-gl/mathgl/mgl64]
        collide:
          list-mode: strict
          files: ["${base-path}/qcam/*/*.go", "!$test"]
          allow: [$gostd, github.com/go-gl/mathgl/mgl64, github.com/quell-go/quell/qcam$, golang.org/x/sys/cpu]
        engine:
          files: [$all, "!${base-path}/app/*.go", "!${base-path}/hud/*.go", "!${base-path}/sound/*.go", "!${base-path}/internal/draw/render/*.go", "!${base-path}/internal/draw/overlay/*.go"]
          deny:
            - pkg: github.com/hajimehoshi/ebiten
              desc: only app, hud, sound and the drawing packages use Ebitengine
  exclusions:
    rules:
      - path: (_test|internal/state/save/names)\.go$ # a deprecated name must keep working, so we test it
        linters: [staticcheck]
        text: 'SA1019: .*qcam\.\w*Rig'
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
