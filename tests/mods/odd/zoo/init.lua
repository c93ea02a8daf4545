local KINDS = require "lib.kinds"
print(require("hatching"), require("lib.kinds") == KINDS, KINDS.loaded_as, mod.settings)

function mod.setup(rules)
  rules.merge_count = mod.settings.group
  rules.width = math.min(rules.width + 1.0, 32)
  table.insert(rules.spawn, { kind = "egg", value = 1, weight = mod.settings.share + 0.5 })
  print(rules)
  return rules
end

function mod.start(game)
  game:set(game.width, 1, { kind = "post" })
  print(game.rules, #game.rules.spawn, game.rules.spawn[1], game)
end

local SPAWNS = {
  function() return {} end,
  function() return { 2, 4.0, { kind = KINDS[math.random(#KINDS)] } } end,
  function() return { { value = 2, x = 1, y = 1 }, { value = 4, x = 1, y = 1, data = { second = true } } } end,
  function(game) return { game:tiles()[1] } end,
  function(game, tiles)
    local cells = game:empty_cells()
    if tiles[1] and cells[1] then tiles[1].x, tiles[1].y = cells[#cells].x, cells[#cells].y end
    return tiles
  end,
  function(_, tiles)
    for _, tile in ipairs(tiles) do tile.x, tile.y = nil, nil end
    return tiles
  end,
  function(_, tiles) return { tiles[#tiles], tiles[1] } end,
  function(_, tiles) print(tiles, tiles[1] and tiles[1].data) end,
}

function mod.spawn(game, _, tiles)
  if math.random() < mod.settings.share then return SPAWNS[math.random(#SPAWNS)](game, tiles) end
end

function mod.after_move(game)
  local tiles = game:tiles()
  if #tiles >= game.rules.merge_count then
    mod.state.preview = game:merge(table.unpack(tiles, 1, game.rules.merge_count))
  end
end

mod.action("hatch", {
  label = 7, key = "Ctrl+H", cells = 1,
  enabled = function(game) return game:max_value() > 2 and "yes" end,
  run = function(game, cells)
    local tile = game:get(cells[1].x, cells[1].y)
    if not tile then return false end
    tile.kind = tile.kind ~= "hen" and "hen" or nil
    return true
  end,
})

function mod.look(tile)
  if tile.kind == "hen" then return { label = tile.value / 2, color = "hsl(20, 80%, 50%)", badge = true } end
  if tile.value == 4 then return {} end
end
