repos:
  - repo: local
    hooks:
      - id: check
        name: Lint, layout, types and imports
        entry: .ci/check
        language: system
        files: \.py$|^pyproject\.toml$
        pass_filenames: false
