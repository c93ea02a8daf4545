-- Puzzles: 2048 without new tiles. Leave just the marked numbers, each on its mark.
local cells = require("cells")
local survey = require("survey")

local COLORS = {
  [2] = "#8fd3c7", [4] = "#4aa8d8", [8] = "#4a6fd0", [16] = "#8a56c9", [32] = "#c9479b", [64] = "#d9483b",
}
local SQUARE = { "left", "right", "up", "down" }
local HEX = { "left", "right", "up-left", "up-right", "down-left", "down-right" }

mod.levels = require("levels")

mod.kind("stone", { label = "", image = "stone.png", color = "#565e6a", about = "A stone slides, but never merges." })
mod.kind("rock", { label = "", image = "rock.png", color = "#3b3038", fixed = true, about = "A rock never moves." })

function mod.setup(rules, level)
  rules.grid = level.grid
  rules.directions = level.grid == "hex" and HEX or SQUARE
  rules.map = level.marks
  rules.best = "moves"
end

function mod.merge(a, b)
  if not a.kind and not b.kind and a.value == b.value then return a.value + b.value end
end

local function land(game, cell)
  local piece = cells.piece_of(game:get(cell.x, cell.y))
  local landed = cells.land(piece, cell.symbol)
  if landed == piece then return end
  game:beat()
  if landed == cells.EMPTY then
    game:set(cell.x, cell.y, nil)
  elseif landed == cells.ROCK then
    game:set(cell.x, cell.y, { kind = "rock" })
  else
    game:set(cell.x, cell.y, landed)
    game:effect("burst", { x = cell.x, y = cell.y, color = "#ffd23f" })
    cell.data.used = true
  end
end

function mod.after_slide(game)
  for _, cell in ipairs(game:cells()) do
    if cell.symbol and not cell.data.used then land(game, cell) end
  end
end

function mod.win(game)
  for _, cell in ipairs(game:cells()) do
    if not cells.is_right(cells.piece_of(game:get(cell.x, cell.y)), cell.symbol) then return false end
  end
  return true
end

-- Knowing how far each position is from a win tells a dead end at once, and makes every hint exact.
function mod.start(game)
  mod.state.distances = survey.distances(game)
end

local function numbers_left(game)
  local count = 0
  for _, tile in ipairs(game:tiles()) do
    if not tile.kind then count = count + 1 end
  end
  return count
end

-- False at a dead end, and nil for a position that the survey has not seen, as after a change in the console.
local function distance_to_win(game)
  return mod.state.distances and mod.state.distances[survey.name(game)]
end

function mod.lose(game)
  if distance_to_win(game) ~= false then return false end
  if numbers_left(game) == 0 then return true, "Dead end: no numbers are left." end
  return true, "Dead end: there is no way to win from here."
end

function mod.estimate(game)
  return -game.moves - (distance_to_win(game) or 100)
end

function mod.look(tile)
  if not tile.kind then return { color = COLORS[tile.value] } end
end

function mod.cell_look(cell)
  local wanted = cells.WANTS[cell.symbol]
  if wanted then return { image = "mark-" .. wanted .. ".png" } end
  if cell.symbol == cells.PIT then return { image = "pit.png", about = "A pit takes what stops on it." } end
  if cell.symbol == cells.TAR then return { image = "tar.png", about = "Tar turns what stops on it to rock." } end
  if cell.symbol ~= cells.STAR then return end
  return cell.data.used and {} or { image = "star.png", about = "A star doubles the first number that stops on it." }
end
