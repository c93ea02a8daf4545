-- There are two pictures for each doubling, from 1 up, so that tiles which grow by half or more never share one.
-- In 2048, every second picture is used.
local SETS = {
  animals = "🐛🐌🐜🐞🐝🐟🐸🐢🐭🐹🐰🐔🐱🐧🐶🐨🐷🐑🐯🐴🐘🐬🐳🐙🐉🐍🐲🐵🐺🐫🐻🐼",
  food = "🌰🍬🍒🍇🍓🍑🍋🍌🍎🌽🍍🍄🍉🍪🍩🍟🍔🍜🍕🍣🍰🍨🎂🍭👑🍫🍯🍱🍹🍷🏆💎",
  space = "🔹🔸✨⚡🌑🌓🌙🌕🌍🔭🚀📡👽👾🌠💫🌞🔥🌟🌀💥🌋🌌🔮🌈🌅🌊🗻🌃🎆👑💎",
}
local pictures = {}
for picture in SETS[mod.settings.set]:gmatch(utf8.charpattern) do table.insert(pictures, picture) end

function mod.look(tile)
  if tile.kind or tile.value < 1 then return nil end
  local picture = pictures[math.floor(math.log(tile.value ^ 2, 2)) + 1]
  -- Values that are closer together can share a picture, so only a power of two goes without its number.
  local may_be_shared = tile.value & (tile.value - 1) ~= 0
  -- The number is a caption, which leaves the badge to mods such as Decay.
  return picture and { label = picture, caption = (mod.settings.numbers or may_be_shared) and tile.value or nil }
end
