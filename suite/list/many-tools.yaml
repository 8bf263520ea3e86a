title: A long list of tools arrives whole, in however many pages
covers: [list.answers-when-declared]
revisions: ">=2026-07-28"
tools:
  [{name: t001}, {name: t002}, {name: t003}, {name: t004}, {name: t005}, {name: t006},
   {name: t007}, {name: t008}, {name: t009}, {name: t010}, {name: t011}, {name: t012},
   {name: t013}, {name: t014}, {name: t015}, {name: t016}, {name: t017}, {name: t018},
   {name: t019}, {name: t020}, {name: t021}, {name: t022}, {name: t023}, {name: t024},
   {name: t025}, {name: t026}, {name: t027}, {name: t028}, {name: t029}, {name: t030},
   {name: t031}, {name: t032}, {name: t033}, {name: t034}, {name: t035}, {name: t036},
   {name: t037}, {name: t038}, {name: t039}, {name: t040}, {name: t041}, {name: t042},
   {name: t043}, {name: t044}, {name: t045}, {name: t046}, {name: t047}, {name: t048},
   {name: t049}, {name: t050}, {name: t051}, {name: t052}, {name: t053}, {name: t054},
   {name: t055}, {name: t056}, {name: t057}, {name: t058}, {name: t059}, {name: t060},
   {name: t061}, {name: t062}, {name: t063}, {name: t064}, {name: t065}, {name: t066},
   {name: t067}, {name: t068}, {name: t069}, {name: t070}, {name: t071}, {name: t072},
   {name: t073}, {name: t074}, {name: t075}, {name: t076}, {name: t077}, {name: t078},
   {name: t079}, {name: t080}, {name: t081}, {name: t082}, {name: t083}, {name: t084},
   {name: t085}, {name: t086}, {name: t087}, {name: t088}, {name: t089}, {name: t090},
   {name: t091}, {name: t092}, {name: t093}, {name: t094}, {name: t095}, {name: t096},
   {name: t097}, {name: t098}, {name: t099}, {name: t100}, {name: t101}, {name: t102},
   {name: t103}, {name: t104}, {name: t105}, {name: t106}, {name: t107}, {name: t108},
   {name: t109}, {name: t110}, {name: t111}, {name: t112}, {name: t113}, {name: t114},
   {name: t115}, {name: t116}, {name: t117}, {name: t118}, {name: t119}, {name: t120}]
steps:
  - connect
  - list
  - expect:
      result: {tools: {$$length: 120}}
      tools: {t001: {}, t120: {}}
  - call: {tool: t120, arguments: {}}
  - expect: {handler: {calls: 1}}
