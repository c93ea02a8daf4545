-- Small things that several files share.
local help = {}

function help.mult_for(merges)
  return merges * (merges + 1) // 2
end

function help.sum(list, worth_of)
  local sum = 0
  for _, item in ipairs(list) do sum = sum + worth_of(item) end
  return sum
end

function help.number_of(list, counts)
  return help.sum(list, function(item) return counts(item) and 1 or 0 end)
end

-- `merges` is in order of value.
function help.different_values(merges)
  local count = 0
  for place, merge in ipairs(merges) do
    if place == 1 or merge.value ~= merges[place - 1].value then count = count + 1 end
  end
  return count
end

function help.any_of(list)
  return #list > 0 and list[math.random(#list)] or nil
end

-- Puts a tile on any empty cell.
function help.drop(game, tile)
  local cell = help.any_of(game:empty_cells())
  if cell then game:set(cell.x, cell.y, tile) end
end

-- For what happens on every `period`th move: 1 when that is the next one.
function help.countdown(turn, period)
  return period - turn % period
end

-- The place of the first relic that gives points, mult or ×.
function help.oldest_scorer(charms)
  for place, charm in ipairs(charms) do
    if not charm.is_handicap and (charm.points or charm.mult or charm.times) then return place end
  end
end

return help
