-- Returns nothing, and defines a hook from a second file.
function mod.merge(...)
  local tiles, sum = { ... }, 0
  for _, tile in ipairs(tiles) do sum = sum + tile.value end
  local first, last = tiles[1], tiles[#tiles]
  if first.kind == "egg" and last.kind == "egg" then return { kind = "hen", value = sum + 1 } end
  if first.kind == "hen" then return last end
  if last.kind == "hen" then return 2 ^ 3 end
  if first.value == 16 then return false end
  if first.value >= 1024 and first.value == last.value then return first.value * last.value end
end
