local OFFSETS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }

-- What the levels' symbols stand for. A key, a door and a pit each work once, and their cell is then `used`.
local THINGS = {
  K = { name = "key", image = "key", used = "floor" },
  D = { name = "door", image = "door", used = "floor" },
  O = { name = "pit", image = "pit", used = "filled-pit" },
  T = { name = "teleporter", image = "round-pad", color = "#35d6e8" },
  U = { name = "teleporter", image = "diamond-pad", color = "#f062d0" },
  V = { name = "teleporter", image = "square-pad", color = "#7be04a" },
}

local ABOUT = {
  key = "A key opens one door.",
  door = "A door opens as you walk into it with a key.",
  pit = "A pit takes a crate, and then you can walk over it.",
  teleporter = "A teleporter leads to the one of the same shape.",
}

mod.state.keys = 0

-- The name of what is at x, y, or nil.
local function thing_at(game, x, y)
  local cell = game:cell(x, y)
  local thing = cell and not cell.data.used and THINGS[cell.symbol]
  return thing and thing.name or nil
end

local function is_free(game, x, y)
  return not (game:is_wall(x, y) or game:has_box(x, y) or game.player.x == x and game.player.y == y)
end

-- The other end of the teleporter at x, y and their colour, unless something stands on it.
local function twin_of(game, x, y)
  if thing_at(game, x, y) ~= "teleporter" then return nil end
  local pad = game:cell(x, y)
  local twin = pad.data.twin
  if twin and is_free(game, twin.x, twin.y) then return twin, THINGS[pad.symbol].color end
end

function mod.start(game)
  local waiting = {}
  for _, cell in ipairs(game:cells()) do
    local thing = thing_at(game, cell.x, cell.y)
    if thing == "key" then mod.state.has_locks = true end
    if thing == "teleporter" then
      local twin = waiting[cell.symbol]
      if twin then cell.data.twin, twin.data.twin = twin, cell end
      waiting[cell.symbol] = not twin and cell or nil
    end
  end
  mod.state.has_spares = #game:boxes() > #game:goals()
end

function mod.before_move(game, direction)
  local dx, dy = table.unpack(OFFSETS[direction])
  local x, y = game.player.x + dx, game.player.y + dy
  local ahead = thing_at(game, x, y)
  if ahead == "pit" then return false, "Fill the pit with a crate first" end
  if ahead == "door" and mod.state.keys == 0 then return false, "The door is locked: find a key" end
  if game:has_box(x, y) and thing_at(game, x + dx, y + dy) == "door" then
    return false, "A crate cannot open a door"
  end
end

-- A crate comes out one square past the twin, so that the player can follow it.
local function teleport_crate(game, crate, dx, dy)
  local twin, color = twin_of(game, crate.x, crate.y)
  if not twin then return end
  local x, y = twin.x + dx, twin.y + dy
  local thing = thing_at(game, x, y)
  if thing == "door" or thing == "teleporter" or not is_free(game, x, y) then return end
  game:beat()
  game:sound("sounds/warp.wav")
  game:effect("burst", { x = twin.x, y = twin.y, color = color })
  game:move_box(crate.x, crate.y, twin.x, twin.y)
  game:move_box(twin.x, twin.y, x, y)
end

local function drop_crate(game, crate)
  if thing_at(game, crate.x, crate.y) ~= "pit" then return end
  game:beat()
  game:sound("sounds/fall.wav")
  game:remove_box(crate.x, crate.y)
  game:beat() -- the pit stays open until the crate has fallen
  game:effect("burst", { x = crate.x, y = crate.y, color = "#a8652f" })
  game:cell(crate.x, crate.y).data.used = true
end

local function arrive(game, x, y)
  local thing = thing_at(game, x, y)
  local twin, color = twin_of(game, x, y)
  if thing == "key" then
    mod.state.keys = mod.state.keys + 1
    game:cell(x, y).data.used = true
    game:sound("sounds/key.wav")
    game:effect("float", { x = x, y = y, text = "+1 key" })
  elseif thing == "door" then
    mod.state.keys = mod.state.keys - 1
    game:cell(x, y).data.used = true
    game:sound("sounds/door.wav")
    game:effect("burst", { x = x, y = y, color = "#ffd23f" })
  elseif twin then
    game:beat()
    game:sound("sounds/warp.wav")
    game:effect("burst", { x = twin.x, y = twin.y, color = color })
    game:move_player(twin.x, twin.y)
  end
end

function mod.after_move(game, move)
  if move.box then
    -- Unlike `move.box`, this one's x and y follow the crate when it is moved.
    local crate = game:box(move.box.x, move.box.y)
    teleport_crate(game, crate, table.unpack(OFFSETS[move.direction]))
    drop_crate(game, crate)
  end
  arrive(game, game.player.x, game.player.y)
end

-- Crates may be left over, but no goal may be left empty.
function mod.win(game, won)
  if not won and #game:boxes() <= #game:goals() then return false end
  for _, goal in ipairs(game:goals()) do
    if not game:has_box(goal.x, goal.y) then return false end
  end
  return won or #game:goals() > 0
end

function mod.lose(game)
  if #game:boxes() < #game:goals() then return true, "Too few crates are left for the goals." end
end

function mod.hud(game)
  local items = {}
  if mod.state.has_locks then
    items[#items + 1] = { label = "Keys", value = mod.state.keys, text = "Each key opens one door." }
  end
  if mod.state.has_spares then
    local spare = math.max(0, #game:boxes() - #game:goals())
    items[#items + 1] = { label = "Spare crates", value = spare, text = "The goals do not need these." }
  end
  return items
end

local function sprite(name, about)
  return { image = "images/" .. name .. ".png", fill = true, pixelated = true, about = about }
end

function mod.cell_look(cell)
  local thing = THINGS[cell.symbol]
  if thing then return cell.data.used and sprite(thing.used) or sprite(thing.image, ABOUT[thing.name]) end
  -- Another mod's symbol is left to that mod.
  if not cell.symbol then return sprite("floor") end
end

function mod.look()
  return sprite("crate")
end
