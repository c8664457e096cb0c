site_name: Naive Bayes by Example
# The repository's address is REPO_URL. It is not `repo_url`, with which every page calls GitHub.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]

# One line for each page, for all languages. Catalogs translate the titles of the parts.
nav:
  - index.md
  - tour.md
  - setup.md
  - Bayes' theorem:
      - screening.md
      - evidence.md
      - decisions.md
      - differential.md
      - points.md
  - Tables:
      - counting.md
      - gaussian.md
      - evaluation.md
      - calibration.md
      - validation.md
  - Text:
      - text.md
      - authorship.md
      - cjk-text.md
      - reviews.md
  - Under the hood, and beyond:
      - derivations.md
      - from-scratch.md
      - mixed-data.md
      - comparison.md
      - dependence.md
      - unlabelled.md
      - streaming.md
      - weights.md
  - Your own data:
      - workbench.md
      - your-table.md
      - your-text.md
  - Reference:
      - troubleshooting.md
      - textbooks.md
      - cheat-sheet.md
      - api.md
      - glossary.md
      - data.md
      - teaching.md
      - homework-medical.md
      - homework-computing.md
      - translate.md

hooks:
  - sitegen/hooks.py
plugins: []
watch:
  - snippets

theme:
  name: material
  custom_dir: sitegen/theme
  font: false
  favicon: assets/mark.svg
  features:
    - content.code.copy
    - navigation.footer
    - navigation.sections
  palette: { scheme: default, primary: custom, accent: custom }

extra_css:
  - assets/palette.css
  - assets/book.css
  - assets/run.css
  - assets/search.css
  - assets/widgets.css
extra_javascript:
  - { path: assets/book.js, type: module }
  - { path: assets/search.js, type: module }

extra:
  generator: false
  shown_as_notebooks: [tour]
  # Pages that a reader opens for their code, which is therefore never hidden or left out.
  keeping_code: [setup, api, troubleshooting, cheat-sheet, homework-computing]
  # Pages that the PDFs and the EPUB leave out, and link to.
  only_on_the_site: [translate]
  # The locales in which a script with the line `LANGUAGE = "en"` gets a run of its own.
  data_languages: [en, zh-Hant, zh-Hans, ja]
  # Values whose strings the book wrote, so that prose and widgets take them from the catalog.
  translated_values: [data.credits.credit, data.credits.licence, textbooks.tables.examples]
  # What `%pip install` calls a library, where that is not the name that scripts import.
  install_as:
    sklearn: scikit-learn
    dask: dask[distributed]
    distributed: dask[distributed]
