-- The mines are in the cells' data, where no look shows them. A tile is what the player sees of a cell.
local field = require "field"
local reasoning = require "reasoning"

local SIZES = {
  small = { width = 9, height = 9, mines = 10 },
  medium = { width = 14, height = 14, mines = 30 },
  large = { width = 22, height = 16, mines = 68 },
}
local INKS = { "#1c54c4", "#1b6e2a", "#b8231c", "#52289c", "#7d3410", "#0b666b", "#22222a", "#5a5a66" }
local size = SIZES[mod.settings.size]

mod.state.opened = 0

for _, kind in ipairs({ "cover", "flag", "mine", "struck", "wrong" }) do
  mod.kind(kind, { label = "", color = "#5189cf", image = kind .. ".png", fill = true })
end

function mod.setup(rules)
  rules.width, rules.height = size.width, size.height
  rules.best = "moves"
end

local function kind_at(game, cell)
  return game:get(cell.x, cell.y).kind
end

-- Unlike game:neighbours, these include the cells at the corners.
local function around(game, cell)
  local cells = {}
  for y = cell.y - 1, cell.y + 1 do
    for x = cell.x - 1, cell.x + 1 do
      if x ~= cell.x or y ~= cell.y then cells[#cells + 1] = game:cell(x, y) end
    end
  end
  return cells
end

local function of_kind(game, cells, kind)
  local found = {}
  for _, cell in ipairs(cells) do
    if kind_at(game, cell) == kind then table.insert(found, cell) end
  end
  return found
end

-- A given board says where its mines are. Any other gets them at the first click.
function mod.start(game)
  local cells, mines = game:cells(), 0
  for _, cell in ipairs(cells) do
    local tile = game:get(cell.x, cell.y)
    if tile and tile.kind == "mine" then
      cell.data.is_mine = true
      mines = mines + 1
    end
    game:set(cell.x, cell.y, { kind = "cover" })
  end
  mod.state.is_laid = game.given
  mod.state.flags = game.given and mines or size.mines
  mod.state.clear = #cells - mod.state.flags
end

local function lay_mines(game, first)
  local cells, numbers, neighbours = game:cells(), {}, {}
  for number, cell in ipairs(cells) do numbers[cell] = number end
  for number, cell in ipairs(cells) do
    neighbours[number] = {}
    for index, other in ipairs(around(game, cell)) do neighbours[number][index] = numbers[other] end
  end
  for number, is_mine in ipairs(field.lay(neighbours, numbers[first], size.mines)) do
    if is_mine then cells[number].data.is_mine = true end
  end
  mod.state.is_laid = true
end

-- Opens cells, and spreads from the blank ones in waves that can be watched.
local function open(game, wave)
  local waves = 0
  while #wave > 0 do
    local next_wave = {}
    for _, cell in ipairs(wave) do
      if kind_at(game, cell) == "cover" then
        local others, count = around(game, cell), 0
        for _, other in ipairs(others) do count = count + (other.data.is_mine and 1 or 0) end
        game:set(cell.x, cell.y, count)
        mod.state.opened = mod.state.opened + 1
        if count == 0 then table.move(others, 1, #others, #next_wave + 1, next_wave) end
      end
    end
    wave, waves = next_wave, waves + 1
    if waves % 3 == 0 then game:beat() end
  end
end

local function strike(game, struck)
  game:set(struck.x, struck.y, { kind = "struck" })
  game:effect("burst", { x = struck.x, y = struck.y, color = "#ff7b3d" })
  game:effect("shake")
  game:sound("blast")
  game:beat()
  for _, cell in ipairs(game:cells()) do
    local kind = kind_at(game, cell)
    if kind == "cover" and cell.data.is_mine then game:set(cell.x, cell.y, { kind = "mine" }) end
    if kind == "flag" and not cell.data.is_mine then game:set(cell.x, cell.y, { kind = "wrong" }) end
  end
  mod.state.is_struck = true
end

-- What a click opens: a covered cell, or the rest around a number that has all its flags.
local function targets(game, cell)
  local tile = game:get(cell.x, cell.y)
  if tile.kind == "cover" then return { game:cell(cell.x, cell.y) } end
  if tile.kind or tile.value == 0 then return {} end
  local others = around(game, cell)
  return #of_kind(game, others, "flag") == tile.value and of_kind(game, others, "cover") or {}
end

local function is_cleared()
  return mod.state.opened == mod.state.clear
end

mod.action("dig", {
  label = "Open", icon = "🔍", on = "click", move = true,
  allow = function(game, cell) return #targets(game, cell) > 0 end,
  run = function(game, picked)
    local cells = targets(game, picked[1])
    if not mod.state.is_laid then lay_mines(game, cells[1]) end
    for _, cell in ipairs(cells) do
      if cell.data.is_mine then return strike(game, cell) end
    end
    open(game, cells)
    if is_cleared() then
      for _, cell in ipairs(of_kind(game, game:cells(), "cover")) do game:set(cell.x, cell.y, { kind = "flag" }) end
      mod.state.flags = 0
    end
  end,
})

mod.action("flag", {
  label = "Flag", icon = "🚩", on = "right-click",
  allow = function(game, cell) return kind_at(game, cell) ~= nil end,
  run = function(game, cells)
    local had_flag = kind_at(game, cells[1]) == "flag"
    game:set(cells[1].x, cells[1].y, { kind = had_flag and "cover" or "flag" })
    game:sound("step")
    mod.state.flags = mod.state.flags + (had_flag and 1 or -1)
  end,
})

function mod.win(game)
  return is_cleared(), ("Cleared on click %d"):format(game.moves)
end

function mod.lose()
  return mod.state.is_struck == true, "That was a mine"
end

function mod.hud()
  return {
    { label = "Mines", value = mod.state.flags, text = "The mines, less the flags that you have planted." },
    { label = "Opened", value = mod.state.opened, max = mod.state.clear },
  }
end

-- The AI must not find the mines by trying cells. It gets the worst field that the numbers allow for each cell:
-- a mine under every one that is not known to be safe.
function mod.imagine(game)
  local clues, unopened = {}, {}
  for _, cell in ipairs(game:cells()) do
    local tile = game:get(cell.x, cell.y)
    if tile.kind then
      table.insert(unopened, cell)
    elseif tile.value > 0 then
      local others = around(game, cell)
      local cells = of_kind(game, others, "cover")
      for _, flagged in ipairs(of_kind(game, others, "flag")) do table.insert(cells, flagged) end
      table.insert(clues, { cells = cells, mines = tile.value })
    end
  end
  local usual_risk = (#game:cells() - mod.state.clear) / #unopened
  local safe = reasoning.safe_cells(of_kind(game, unopened, "cover"), clues, usual_risk)
  -- The first click is safe anywhere, and opens most in the middle.
  if not mod.state.is_laid then safe = { [game:cell(game.width // 2 + 1, game.height // 2 + 1)] = true } end
  for _, cell in ipairs(unopened) do cell.data.is_mine = not safe[cell] or nil end
  mod.state.is_laid = true
end

function mod.estimate()
  return mod.state.opened
end

function mod.look(tile)
  if tile.kind then return nil end
  return { label = tile.value > 0 and tile.value or "", color = "#efe8da", text_color = INKS[tile.value] }
end
