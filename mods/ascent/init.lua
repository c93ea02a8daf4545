-- Ascent: the run, from round to round. What a move scores is in scoring.lua, and what bends the rules is in
-- relics.lua and handicaps.lua.
local charms = require "charms"
local scoring = require "scoring"
local screen = require "screen"

local TARGETS = { 600, 1600, 3200, 8500, 16000, 38000, 70000, 110000 }
local STEEPNESS = { gentle = 0.85, normal = 1, steep = 1.08, sheer = 1.16 } -- it compounds from round to round
local HANDICAP_ROUNDS = { 3, 5, 8 }
local MOVES, MOST_SPARE_MOVES = 60, 10
local MOST_RELICS = 7

local state = mod.state
state.round = 1
state.floor = 0   -- the score when the round began
state.turn = 0    -- the moves made in this round
state.relics = {} -- their ids, oldest first
state.counts = {} -- one number for each charm that keeps count
state.met = {}    -- the handicaps that have been drawn
-- Later there are also `target`, `left` (moves), `handicap`, `coming` (the next handicap), `offer` and `last`.

function mod.setup(rules)
  rules.directions = { "left", "right", "up", "down" }
  rules.start_tiles, rules.spawn_count = 4, 1
  rules.undo = mod.settings.undo
end

-- Rounds --------------------------------------------------------------------------------------------------------

local function target_of(round)
  local exact = TARGETS[round] * STEEPNESS[mod.settings.difficulty] ^ (round - 1)
  local unit = exact < 10000 and 100 or 1000
  return math.floor(exact / unit + 0.5) * unit
end

local function has_reached_target(game)
  return game.score - state.floor >= state.target
end

-- Takes `count` of the charms for which `is_wanted` holds, at random.
local function draw(list, count, is_wanted)
  local pool, drawn = {}, {}
  for _, charm in ipairs(list) do
    if is_wanted(charm) then table.insert(pool, charm.id) end
  end
  while #drawn < count and #pool > 0 do table.insert(drawn, table.remove(pool, math.random(#pool))) end
  return drawn
end

-- The next handicap is always known, so that the player can draft for it.
local function forecast()
  if state.coming or not mod.settings.handicaps then return end
  for _, round in ipairs(HANDICAP_ROUNDS) do
    if round > state.round then
      local id = draw(charms.handicaps, 1, function(handicap) return not state.met[handicap.id] end)[1]
      state.met[id] = true
      state.coming = { id = id, round = round }
      return
    end
  end
end

local function begin_round(game)
  -- Whatever a handicap has changed goes back to this.
  local rules = { slide_distance = 0, spawn_count = 1, merge_count = 2 }
  for _, charm in ipairs(charms.in_play()) do
    for name, value in pairs(charm.rules or {}) do rules[name] = value end
    state.left = state.left + (charm.moves or 0)
  end
  game:set_rules(rules)
  charms.tell("begin", game)
end

function mod.start(game)
  for _, id in ipairs(charms.relics_named(mod.settings.relics)) do
    if #state.relics < MOST_RELICS and not charms.is_held(id) then table.insert(state.relics, id) end
  end
  state.target = target_of(state.round)
  state.left = state.left or MOVES
  forecast()
  begin_round(game)
end

-- Small tiles melt, and so does whatever a handicap has left behind.
local function thaw(game)
  for _, tile in ipairs(game:tiles()) do
    if tile.kind or tile.value <= 4 then game:set(tile.x, tile.y, nil) end
  end
  -- An empty board would have no move.
  if game:max_value() == 0 then game:set(1, 1, 2) end
end

local function next_round(game)
  state.round, state.turn, state.floor = state.round + 1, 0, game.score
  state.target = target_of(state.round)
  state.left = MOVES + math.min(math.max(state.left, 0), MOST_SPARE_MOVES)
  state.handicap = nil
  if state.coming and state.coming.round == state.round then
    state.handicap, state.coming = state.coming.id, nil
  end
  forecast()
end

local function draft(game)
  local offer = draw(charms.relics, mod.settings.cards, charms.can_be_offered)
  if #offer == 0 or #state.relics >= MOST_RELICS then return begin_round(game) end
  state.offer = offer
  game:ask("relic", screen.draft())
  screen.announce_round(game)
end

function mod.answer(game, _name, index)
  table.insert(state.relics, state.offer[index])
  state.offer = nil
  begin_round(game)
  screen.announce_round(game)
end

function mod.after_step(game)
  if not has_reached_target(game) then return end
  screen.celebrate(game)
  if state.round == #TARGETS then return end
  thaw(game)
  next_round(game)
  draft(game)
end

function mod.win(game)
  return state.round == #TARGETS and has_reached_target(game), "You have reached the summit"
end

function mod.lose(game)
  if has_reached_target(game) then return false end
  local is_stuck = not (game:can_move("left") or game:can_move("up") or game:can_move("right") or game:can_move("down"))
  if state.left > 0 and not is_stuck then return false end
  local short = screen.grouped(state.floor + state.target - game.score)
  return true, ("%s, %s points short"):format(is_stuck and "Stuck" or "Out of moves", short)
end

-- A move --------------------------------------------------------------------------------------------------------

mod.merge_uses = { "relics", "handicap" }

function mod.merge(a, b)
  for _, charm in ipairs(charms.in_play()) do
    local merged = charm.merge and (charm.merge(a, b) or charm.merge(b, a))
    if merged then return merged end
  end
  return not a.kind and not b.kind and a.value == b.value and a.value + b.value
end

function mod.after_slide(game, move)
  state.turn = state.turn + 1
  charms.tell("after_slide", game, move, state.turn)
end

function mod.spawn(game, move, tiles)
  if move then charms.tell("spawn", game, tiles, state.turn) end
  return tiles
end

mod.score = scoring.score

-- For the eye, and for the AI -----------------------------------------------------------------------------------

function mod.hud(game)
  return screen.hud(game, #TARGETS)
end

mod.look = screen.look
mod.cell_look = screen.cell_look
mod.estimate = require "estimate"
