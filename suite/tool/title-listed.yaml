title: A title is listed apart from the name, the description and the annotations' title
level: advice
revisions: ">=2025-06-18"
tools:
  - &titled {name: titled, title: Größe 📏, description: Measures}
  - &twice {name: twice, title: Outer, annotations: {title: Inner}}
  - {name: bare}
steps:
  - connect
  - list
  - expect:
      tools:
        titled: *titled
        twice: *twice
        bare: {title: {$$absent: true}, annotations: {$$absent: true}}
