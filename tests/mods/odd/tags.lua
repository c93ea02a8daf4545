--[[mod
description = "Keeps data on tiles, and copies, swaps and rewrites live tiles."
]]
mod.state.serial = 0

local function any_cell(game) return math.random(game.width), math.random(game.height) end

local function any_tile(game)
  local tiles = game:tiles()
  return tiles[1] and tiles[math.random(#tiles)]
end

local EDITS = {
  function(_, tile) tile.data.list = { tile.x, { tile.y }, [false] = "\xfe" } end,
  function(_, tile) table.insert(tile.data, #tile.data) end,
  function(_, tile) tile.data = { replaced = (tile.data.replaced or 0) + 1 } end,
  function(_, tile) tile.data = nil end,
  function(_, tile) tile.value = tile.value % 64 * 2.0 end,
  function(_, tile) tile.kind = nil end,
  function(_, tile) rawset(tile, "value", 4) end,
  function(_, tile) mod.state.seen = tile.data end,
  function(_, tile) print(tile, #tile, tile.other, getmetatable(tile)) end,
  function(game, tile) any_tile(game).data = tile.data end,
  function(game, tile) mod.state.is_same = game:get(tile.x, tile.y) == tile end,
  function(game, tile) game:set(tile.x, tile.y, tile) end,
  function(game, tile)
    local x, y = any_cell(game)
    tile.data.copied = true
    game:set(x, y, tile)
    game:get(x, y).data.is_copy = true
  end,
  function(game, tile)
    game:swap(tile.x, tile.y, any_cell(game))
    tile.data.swapped_to = { tile.x, tile.y }
  end,
  function(game, tile)
    game:set(tile.x, tile.y, nil)
    print(pcall(function() return tile.value, tile.x, tile.y, tile.data end))
    print(pcall(game.set, game, 1, 1, tile))
  end,
  function(game, tile)
    local data = { given = 1 }
    game:set(tile.x + 0.0, tile.y, { value = 2, data = data, x = 1, y = 1 })
    data.given = 2
  end,
  function(game)
    local by_tile, order = {}, {}
    for _, tile in ipairs(game:tiles()) do by_tile[tile] = tile.value end
    for tile in pairs(by_tile) do order[#order + 1] = tile.x .. "," .. tile.y end
    mod.state.order = table.concat(order, " ")
  end,
}

local function edit(game)
  local tile = any_tile(game)
  if tile then EDITS[math.random(#EDITS)](game, tile) end
end

mod.start = edit
mod.after_move = edit

function mod.after_slide(game, move)
  for _, merge in ipairs(move.merges) do
    local tile = game:get(merge.x, merge.y)
    if tile then tile.data.parents = { merge.from[1].data and merge.from[1].data.serial or false, #merge.from } end
  end
end

function mod.spawn(_, _, tiles)
  for _, tile in ipairs(tiles) do
    mod.state.serial = mod.state.serial + 1
    tile.data.serial = mod.state.serial
  end
  return tiles
end

mod.action("retag", { run = edit })

mod.action("retag-and-refuse", {
  run = function(game)
    edit(game)
    return false
  end,
})

function mod.hud(game)
  local corner = game:get(1, 1)
  return { { label = "Corner", value = corner and corner.data.serial or "none" } }
end

function mod.look(tile)
  local count = 0
  for _ in pairs(tile.data) do count = count + 1 end
  return { badge = tile.data.serial, label = count > 1 and count .. "/" .. #tile.data or nil }
end
