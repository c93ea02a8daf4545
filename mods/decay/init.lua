-- Each unstable tile counts down in its own data, which moves with it and starts afresh after a merge.
local MOST_RUNGS = 40

local unstable = {}
for value in mod.settings.values:gmatch("%d+") do unstable[tonumber(value)] = true end

-- The tiles that the rules can make, in rising order, or nil as soon as one of them is unstable.
local function stable_ladder(game)
  local ladder, seen = {}, {}
  local function add(tile)
    if tile and not tile.kind and not seen[tile.value] then
      seen[tile.value] = true
      table.insert(ladder, tile.value)
    end
  end
  for _, chance in ipairs(game.rules.spawn) do add(chance) end
  for rung, value in ipairs(ladder) do
    if unstable[value] then return nil end
    if rung > MOST_RUNGS then break end
    for lower = 1, rung do
      local group = { value }
      for i = 2, game.rules.merge_count do group[i] = ladder[lower] end
      add(game:merge(table.unpack(group)))
    end
  end
  table.sort(ladder)
  return ladder
end

-- Threes has no 8, so there 12 stands in for it.
local function choose_stand_ins(game)
  local ladder = stable_ladder(game)
  if not ladder then return end
  mod.state.stand_ins = {}
  for wanted in pairs(unstable) do
    local rung = 1
    while ladder[rung] and ladder[rung] < wanted do rung = rung + 1 end
    table.insert(mod.state.stand_ins, ladder[rung])
  end
end

local function is_unstable(value)
  for _, stand_in in ipairs(mod.state.stand_ins or {}) do
    if value == stand_in then return true end
  end
  return unstable[value]
end

local function age(game)
  for _, tile in ipairs(game:tiles()) do
    if is_unstable(tile.value) and not tile.kind then
      local data = tile.data
      data.left = data.left and data.left - 1 or mod.settings.moves + tile.value // 2
      if data.left == 0 then game:set(tile.x, tile.y, nil) end
    end
  end
end

function mod.start(game)
  choose_stand_ins(game)
  age(game)
end

mod.after_move = age

function mod.look(tile)
  local left = tile.data.left
  return left and { badge = left, about = "This tile is unstable. Merge it before its count runs out." }
end
