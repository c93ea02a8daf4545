--[[mod
description = "Builds on another mod's kinds, and overrules its merges and looks."
depends = ["zoo"]
]]
mod.kind("fox", { label = "🦊" })

function mod.spawn(game, _, tiles)
  if game.moves % 8 == 7 then
    tiles[#tiles + 1] = { kind = "fox", value = -1 }
    return tiles
  end
end

function mod.merge(a, b)
  if b.kind == "fox" and a.kind == "hen" then return { value = b.value - 1, kind = "fox" } end
  if a.kind == "fox" then return b.kind == nil and 0 end
  if a.value == 16 and b.value == 16 then return 32 end
end

function mod.look(tile)
  return tile.kind == "hen" and { text_color = "red" } or nil
end
