site_name: lcs
site_description: Genetic algorithms, classifier systems and genetic programming, explained with live figures
site_url: !ENV [LCS_SITE_URL, "http://127.0.0.1:8000/"]
repo_url: !ENV [LCS_REPO_URL, ""]
edit_uri: ""
copyright: The lcs developers · MIT licence

nav:
  - Home: index.md
  - Learn:
      - Genetic algorithms:
          - learn/one-generation.md
          - learn/crossover.md
          - learn/steering.md
          - learn/landscapes.md
          - learn/schema-theorem.md
          - learn/when-gas-fail.md
      - Classifier systems:
          - learn/classifier-systems.md
          - learn/scs.md
          - learn/rules-and-messages.md
          - learn/bucket-brigade.md
          - learn/discovering-rules.md
          - learn/ccs.md
          - learn/accuracy.md
      - Hybrid GAs:
          - learn/hybrids.md
          - learn/constraints.md
          - learn/sat.md
          - learn/queens.md
          - learn/bin-packing.md
          - learn/tsp.md
      - Genetic programming:
          - learn/trees.md
          - learn/bloat.md
          - learn/structure.md
          - learn/regression.md
          - learn/ant.md
          - learn/pictures.md
      - Look up:
          - learn/glossary.md
          - learn/bibliography.md
  - Labs:
      - labs/multiplexer.md
      - labs/tables.md
      - labs/playground.md
  - Guides:
      - guides/install.md
      - guides/tables.md
      - guides/reading.md
      - guides/optimise.md
      - guides/own-problem.md
      - guides/formulas.md
      - guides/solve.md
      - guides/experiments.md
      - guides/teaching.md
      - guides/citing.md
      - guides/offline.md
      - guides/hosting.md
  - Reference:
      - reference/index.md
      - Classifier systems:
          - reference/scs.md
          - reference/ccs.md
          - reference/ledger.md
          - reference/xcs.md
          - reference/episodes.md
          - reference/rules.md
          - reference/problems.md
          - reference/tables.md
          - reference/estimators.md
      - Genetic algorithms:
          - reference/ga.md
          - reference/encodings.md
          - reference/selection.md
          - reference/crossover.md
          - reference/mutation.md
          - reference/schemata.md
          - reference/functions.md
          - reference/constraints.md
          - reference/hybrids.md
      - Genetic programming:
          - reference/gp.md
          - reference/gp-operators.md
          - reference/gp-tasks.md
          - reference/regression.md
      - All engines:
          - reference/engines.md
          - reference/experiments.md
          - reference/storage.md
          - reference/command-line.md
  - About:
      - about/benchmarks.md
      - about/architecture.md
      - about/widgets.md
      - about/writing.md
      - about/licences.md

theme:
  name: material
  variant: classic # Zensical's name for Material's looks.
  custom_dir: site_demos/web/theme
  logo: assets/logo.svg
  favicon: assets/logo.svg
  font: false # The fonts are self-hosted, in site.css.
  palette:
    - media: "(prefers-color-scheme)"
      primary: custom
      accent: custom
      toggle: { icon: material/brightness-auto, name: Switch to light }
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Follow the system }
  features:
    - content.code.copy
    - content.tooltips
    - navigation.footer
    - navigation.indexes
    - navigation.instant
    - navigation.sections
    - navigation.tabs
    - toc.follow

extra:
  generator: false
  citation: !!python/name:site_demos.bundle.citation.CITATION
  version: !!python/name:site_demos.bundle.citation.VERSION_SELECTOR
extra_css:
  - assets/generated/site.css
extra_javascript:
  - path: assets/generated/main.js
    type: module

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

hooks:
  - site_demos/bundle/hook.py
watch:
  - lcs
  - site_demos/bridge
  - site_demos/web/reference
  - site_demos/web/src
  - site_demos/web/theme

plugins:
  - search
  - mkdocstrings:
      custom_templates: site_demos/web/reference
      handlers:
        python:
          options:
            docstring_style: google
            docstring_section_style: list
            extra:
              source_address: !!python/name:site_demos.bundle.citation.SOURCE_ADDRESS
            heading_level: 2
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_root_heading: true
            show_signature_annotations: true
            show_source: false

markdown_extensions:
  - abbr
  - admonition
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - tables
  - toc: { permalink: true, toc_depth: 3 }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - site_demos.bundle.markdown.extension
