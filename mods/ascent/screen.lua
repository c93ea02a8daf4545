-- All that the player sees. Nothing here changes the game.
local charms = require "charms"

local screen = {}
local state = mod.state

function screen.grouped(number)
  local digits = tostring(number):reverse():gsub("(%d%d%d)", "%1,")
  return (digits:reverse():gsub("^,", ""))
end

local function short(number)
  return ("%g"):format(math.floor(number * 100) / 100)
end

-- Tiles: from meadow through rock and ice to the evening sky.
local ALTITUDES = {
  [2] = "#dcebc9", [4] = "#bfdca2", [8] = "#8cc47c", [16] = "#357552", [32] = "#2a7580", [64] = "#3568ad",
  [128] = "#4b4ba8", [256] = "#7443a3", [512] = "#a63d8c", [1024] = "#c43f5e",
}

function screen.look(tile)
  if tile.kind then return { badge = tile.data.badge } end
  if tile.data.gold then return { color = "#f6c643", badge = "★" } end
  return { color = ALTITUDES[tile.value] or "#2d2542" }
end

function screen.cell_look(cell)
  if cell.data.fire then return { image = "icons/campfire.png", color = "#e8863a60" } end
end

-- The HUD and the cards -----------------------------------------------------------------------------------------

local function item(charm, text, badge)
  badge = badge or charm.badge and charm.badge(state.counts[charm.id] or 0, state.turn)
  return { label = charm.name, tile = { kind = charm.id, data = { badge = badge } }, text = text }
end

local function handicap_item(id, round)
  local handicap = charms.by_id[id]
  if round == state.round then return item(handicap, "This round's handicap. " .. handicap.text) end
  return item(handicap, ("The handicap of round %d. %s"):format(round, handicap.text), "R" .. round)
end

function screen.hud(game, rounds)
  local last = state.last or { points = 0, mult = 0 }
  local items = {
    { label = ("Round %d of %d"):format(state.round, rounds), value = game.score - state.floor, max = state.target },
    { label = "Moves left", value = math.max(state.left, 0) },
    { label = "Points × mult", value = last.points .. " × " .. short(last.mult),
      text = "The last move. Points are the tiles that it made. Mult is 1 for one merge, 3 for two, 6 for three." },
  }
  for _, id in ipairs(state.relics) do
    local relic = charms.by_id[id]
    table.insert(items, item(relic, relic.text))
  end
  if state.handicap then table.insert(items, handicap_item(state.handicap, state.round)) end
  if state.coming then table.insert(items, handicap_item(state.coming.id, state.coming.round)) end
  return items
end

function screen.draft()
  local options = {}
  for place, id in ipairs(state.offer) do
    options[place] = { label = charms.by_id[id].name, text = charms.by_id[id].text, tile = { kind = id } }
  end
  local against = state.handicap and ", against " .. charms.by_id[state.handicap].name or ""
  local title = ("Choose a relic for round %d%s"):format(state.round, against)
  return { title = title, options = options }
end

function screen.announce_round(game)
  local handicap = state.handicap and charms.by_id[state.handicap]
  if not handicap then return end
  local in_play = charms.in_play()
  game:say(handicap.name .. ": " .. (in_play[#in_play] == handicap and handicap.text or "You are sheltered."))
end

-- A score, earned in front of the player ------------------------------------------------------------------------

local ANSWERS = {
  points = { format = "+%s", color = "#2369b3" },
  mult = { format = "+%s mult", color = "#b83d18" },
  times = { format = "×%s", color = "#b23a9c" },
}

function screen.open_tally(play, points, mult)
  local largest = play.merges[1]
  if mult > 1 then play.game:effect("float", { x = largest.x, y = largest.y, text = points .. " × " .. mult }) end
end

-- Each answer has a beat of its own, and rings higher than the last.
function screen.answer(play, charm, question, answer)
  local game, style = play.game, ANSWERS[question]
  game:beat()
  game:sound(answer == 0 and "blocked" or "chain-" .. math.min(play.answers, 5))
  game:effect("float", { item = charm.name, text = style.format:format(short(answer)), color = style.color })
end

-- The fuss grows with the move's share of the round.
function screen.close_tally(play, total)
  local game, share = play.game, total / state.target
  if share < 0.05 then return end
  game:beat()
  game:effect("float", { text = "+" .. screen.grouped(total), color = "#c98a00" })
  for _, merge in ipairs(play.merges) do game:effect("burst", { x = merge.x, y = merge.y, color = "#f6c643" }) end
  if share >= 0.15 then game:effect("shake") end
  if share >= 0.3 then game:sound("blast") end
end

function screen.celebrate(game)
  game:beat()
  game:effect("flash", { color = "#f6c643" })
  game:effect("float", { text = ("Round %d cleared"):format(state.round), color = "#257347" })
  game:sound("cleared")
  game:beat()
end

return screen
