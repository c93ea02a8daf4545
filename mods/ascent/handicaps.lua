-- The handicaps. Each lasts for one round, and has the fields of a relic, which relics.lua explains.
local help = require "help"

mod.kind("boulder", { fixed = true, image = "icons/rockfall.png", color = "#5b5046", about = "A boulder never moves." })
mod.kind("ice", { image = "icons/blizzard.png", color = "#4d7fa3", about = "Ice slides, but never merges." })

local handicaps = {
  {
    id = "rockfall", name = "Rockfall", image = "icons/rockfall.png",
    text = "A boulder blocks one cell.",
    begin = function(game) help.drop(game, { kind = "boulder" }) end,
  },
  {
    id = "headwind", name = "Headwind", image = "icons/headwind.png",
    text = "Moves to the left score nothing.",
    times = function(play) return play.move.direction == "left" and 0 end,
  },
  {
    id = "thin-air", name = "Thin air", image = "icons/thin-air.png",
    text = "You have 15 fewer moves.",
    moves = -15,
  },
  {
    id = "blizzard", name = "Blizzard", image = "icons/blizzard.png",
    text = "Every twentieth move brings a lump of ice, which slides but never merges.",
    spawn = function(_, tiles, turn)
      if turn % 20 == 0 then table.insert(tiles, { kind = "ice" }) end
    end,
    badge = function(_, turn) return help.countdown(turn, 20) end,
  },
  {
    id = "deep-snow", name = "Deep snow", image = "icons/deep-snow.png",
    text = "Tiles slide only one cell.",
    rules = { slide_distance = 1 },
  },
  {
    id = "frostbite", name = "Frostbite", image = "icons/frostbite.png",
    text = "A merge that makes a 4 does not count, for the score or for any relic.",
    recount = function(merges)
      while #merges > 0 and merges[#merges].value <= 4 do table.remove(merges) end
    end,
  },
  {
    id = "switchback", name = "Switchback", image = "icons/switchback.png",
    text = "A move in the same direction as the last one scores nothing.",
    times = function(play) return play.move.direction == play.last.direction and 0 end,
  },
  {
    id = "scree", name = "Scree", image = "icons/scree.png",
    text = "A move without a merge costs two moves.",
    refund = function(play) return #play.merges == 0 and -1 end,
  },
  {
    id = "magpie", name = "Magpie", image = "icons/magpie.png",
    text = "For the first 30 moves, your oldest relic that gives points, mult or × gives none.",
    lineup = function(lineup)
      local stolen = mod.state.turn <= 30 and lineup[1]
      while stolen and lineup[1] == stolen do table.remove(lineup, 1) end
    end,
    badge = function(_, turn) return math.max(30 - turn, 0) end,
  },
}

for _, handicap in ipairs(handicaps) do handicap.is_handicap = true end

return handicaps
