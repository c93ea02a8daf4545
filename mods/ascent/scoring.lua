-- A move scores points × mult. The points start as the sum of the tiles that it made, and the mult as 1, 3, 6, 10…
-- for 1, 2, 3, 4… merges. Then the charms answer in turn: those that add points, that add mult, and that multiply it.
local charms = require "charms"
local help = require "help"
local screen = require "screen"

local scoring = {}
local state = mod.state

-- What charms are told about a move.
local function describe(game, move, in_play)
  local play = { game = game, move = move, merges = table.move(move.merges, 1, #move.merges, 1, {}) }
  play.turn, play.left, play.last = state.turn, state.left, state.last or {}
  play.answers = 0
  table.sort(play.merges, function(a, b) return a.value > b.value end)
  for _, charm in ipairs(in_play) do
    if charm.recount then charm.recount(play.merges) end
  end
  return play
end

local function tally(play, in_play)
  local lineup = {}
  for _, charm in ipairs(in_play) do
    if charm.points or charm.mult or charm.times then lineup[#lineup + 1] = charm end
  end
  for _, charm in ipairs(in_play) do
    if charm.lineup then charm.lineup(lineup) end
  end

  local function ask(question, nothing, apply)
    for _, charm in ipairs(lineup) do
      local answer = charm[question] and charm[question](play, state.counts[charm.id] or 0)
      if answer and answer ~= nothing then
        apply(answer)
        play.answers = play.answers + 1
        screen.answer(play, charm, question, answer)
      end
    end
  end

  local points, mult = 0, help.mult_for(#play.merges)
  for _, merge in ipairs(play.merges) do points = points + merge.value end
  screen.open_tally(play, points, mult)
  ask("points", 0, function(more) points = points + more end)
  ask("mult", 0, function(more) mult = mult + more end)
  ask("times", 1, function(factor) mult = mult * factor end)
  return points, mult
end

function scoring.score(game, move)
  local in_play = charms.in_play()
  local play = describe(game, move, in_play)
  local points, mult = 0, 0
  if #play.merges > 0 then
    points, mult = tally(play, in_play)
    screen.close_tally(play, math.floor(points * mult))
  end

  state.left = state.left - 1
  for _, charm in ipairs(in_play) do
    if charm.count then state.counts[charm.id] = charm.count(play, state.counts[charm.id] or 0) end
    if charm.refund then state.left = state.left + (charm.refund(play) or 0) end
  end
  state.last = { points = points, mult = mult, direction = move.direction }
  return math.floor(points * mult)
end

return scoring
