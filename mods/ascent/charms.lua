-- A charm is a relic or a handicap. They have the same fields, which relics.lua explains.
local charms = { relics = require "relics", handicaps = require "handicaps", by_id = {} }

-- Each is also a kind of tile, which is how the HUD and the cards show its picture.
local function declare(charm, color)
  charms.by_id[charm.id] = charm
  mod.kind(charm.id, { label = charm.name, image = charm.image, color = color })
end

local function color_of(relic)
  return relic.times and "#6b2f5e" or relic.mult and "#7a3b2a" or relic.points and "#24527a" or "#27594a"
end

for _, relic in ipairs(charms.relics) do declare(relic, color_of(relic)) end
for _, handicap in ipairs(charms.handicaps) do declare(handicap, "#434859") end

function charms.is_held(id)
  for _, held in ipairs(mod.state.relics) do
    if held == id then return true end
  end
  return false
end

-- The relics, oldest first, and then the round's handicap.
function charms.in_play()
  local list, is_sheltered = {}, false
  for place, id in ipairs(mod.state.relics) do
    list[place] = charms.by_id[id]
    is_sheltered = is_sheltered or list[place].shelters
  end
  if mod.state.handicap and not is_sheltered then list[#list + 1] = charms.by_id[mod.state.handicap] end
  return list
end

-- Calls the function of this name in every charm that has one.
function charms.tell(name, ...)
  for _, charm in ipairs(charms.in_play()) do
    if charm[name] then charm[name](...) end
  end
end

function charms.can_be_offered(relic)
  return not charms.is_held(relic.id) and (not relic.needs or relic.needs(charms.in_play()))
end

-- The ids of the relics in a text such as "Rope, ice axe".
function charms.relics_named(text)
  local ids = {}
  for name in text:gmatch("[^,%s][^,]*") do
    local id = name:match("^(.-)%s*$"):lower():gsub("%s+", "-")
    if not charms.by_id[id] or charms.by_id[id].is_handicap then
      error(("the setting `relics` has `%s`, which is no relic; write names like \"rope, ice axe\""):format(name), 0)
    end
    table.insert(ids, id)
  end
  return ids
end

return charms
