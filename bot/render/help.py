"""`/help`, which must fit one screen of a phone. Whatever is in a code span can be pasted as it stands."""

from bot.render.cards import Card

HELP = Card("""\
## ⏱️ Countdown
**Letters:** make the longest word. A point a letter; nine letters score 18.
**Numbers:** reach the target with + − × ÷, each tile once, whole numbers only. Exact 10, within five 7, within ten 5.
**Conundrum:** a nine-letter anagram. One guess, 10 points.
### Play
`/game start` then tap **Answer**, or use /answer
`/practice start` no clock · `/daily` once a day
`/leaderboard` · `/stats` · `/privacy export`
### Solve
`/letters rack:stpbuaers`
`/numbers tiles:100 8 1 8 2 10 719`
`/check puzzle:stpbuaers answer:pastures`
`/define word:abstruse`
### Host
/game has pause, skip, stop, rule, export and more. Moderators have /settings and /records.""")
