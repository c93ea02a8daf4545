mod.kind("joker", { label = "★", color = "#7b4fc9", about = "A joker merges with any tile, and doubles it." })
mod.kind("double", {
  label = "×2", color = "#1d7f72", about = ("This doubles any tile up to %d."):format(mod.settings.limit),
})

function mod.spawn(_game, move, tiles)
  if not move then return nil end
  for _, tile in ipairs(tiles) do
    local roll = math.random() * 100
    if not tile.kind and roll < mod.settings.jokers + mod.settings.doublers then
      tile.value, tile.kind = 0, roll < mod.settings.jokers and "joker" or "double"
    end
  end
  return tiles
end

function mod.merge(a, b)
  if a.kind and b.kind then
    return { kind = (a.kind == "joker" or b.kind == "joker") and "joker" or "double" }
  end
  local special, number = a.kind or b.kind, a.kind and b.value or a.value
  if special == "joker" or special == "double" and number <= mod.settings.limit then
    return number * 2
  end
end
