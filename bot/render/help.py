"""`/help`, which must fit one screen of a phone."""

from bot.render.cards import Card

HELP = Card("""\
## ⏱️ Countdown
**Letters:** make the longest word. A point a letter; nine letters score 18.
**Numbers:** reach the target with + − × ÷, each tile once, whole numbers only. Exact 10, within five 7, within ten 5.
**Conundrum:** a nine-letter anagram. One guess, 10 points.
### Play
`/game start` then tap **Answer**, or `/answer`
`/practice start` no clock · `/daily` once a day
`/leaderboard` · `/stats` · `/privacy`
### Solve
`/letters stpbuaers`
`/numbers 100 8 1 8 2 10 719`
`/check` an answer · `/define` a word
### Host
`/game` pause, skip, stop, rule, export and more · `/settings`""")
