--[[mod
description = "Prints what the standard library answers, errors included."
]]
local function gather(...)
  local found = {}
  for a, b in ... do found[#found + 1] = { a, b } end
  return found
end

local function overflow(depth)
  return depth == 0 and 0 or 1 + overflow(depth - 1)
end

local CALLS = {
  function() return math.random(), math.random(0), math.random(1), math.random(-3, 3), math.random(2.0, 4.0) end,
  function() return math.random(math.mininteger, math.maxinteger), math.random(1 << 62), math.random(nil, nil) end,
  function() return math.random(3, 1) end,
  function() return math.random(1.5) end,
  function() return math.random("6") end,
  function() return math.random(-1) end,
  function() return 7 // 2, 7 / 2, -7 % 3, 2 ^ 10, 1e15, 1e100, -0.0, 0 / 0, 1 / 0, math.maxinteger + 1 end,
  function() return math.floor(-0.5), math.fmod(-7, 3), math.tointeger(3.0), math.ult(1, -1), math.modf(2.5) end,
  function() return 1 // 0 end,
  function() return tonumber("0x10"), tonumber("z", 36), tonumber(" 1e1 "), "10" + 1, tostring(nil), _VERSION end,
  function() return ("%5.2f|%-4d|%q|%x|%s|%s|%%"):format(1 / 3, 7, "a\nb", 255, {}, print) end,
  function() return ("%d"):format(1.5) end,
  function() return ("%p"):format({}) end,
  function() return ("ab"):rep(3, "-"), (""):rep(1 << 40), ("x"):rep(-1), #("x"):rep(5000) end,
  function() return ("hello"):find("l+"), ("a.b"):find(".", 1, true), ("abc"):find("", 10), ("abc"):find("()b()") end,
  function() return ("k = v"):match("^(%w+)%s*=%s*(%w+)$"), ("(a(b))"):match("%b()"), ("a b"):match("%f[%w]%w", 2) end,
  function() return gather(("a=1, b=2"):gmatch("(%w)=(%d)")), gather(("abc"):gmatch(".", 2)) end,
  function() return ("abc"):gsub("%w", "%0%0", 2), ("abc"):gsub(".", { a = 1 }), ("abc"):gsub("b", string.upper) end,
  function() return ("abc"):find("[a") end,
  function() return ("abc"):gsub("b", "%2") end,
  function() return ("abc"):gsub("b", error) end,
  function() return ("abc"):byte(1, -1), string.char(65, 255), ("abc"):reverse(), ("abc"):sub(-2), string.len(123) end,
  function() return string.unpack("<i2z", string.pack("<i2z", -2, "hi")), string.packsize("i8") end,
  function() return string.rep() end,
  function() return utf8.char(228, 8364), utf8.len("ä€"), utf8.offset("ä€", 2), gather(utf8.codes("ä€")) end,
  function() return utf8.codepoint("\xff") end,
  function() return table.concat({ 1, 2.5, "x" }, ", "), table.concat({}), table.concat({ 1, 2, 3 }, "", 2) end,
  function() return table.concat({ {} }) end,
  function() return table.concat(nil) end,
  function() return table.insert({}, 3, 1) end,
  function() return table.insert({}) end,
  function() return table.remove({}), table.remove({}, 0), table.remove({ 1 }, 2), table.remove({ 1, 2 }, 1) end,
  function() return table.remove({ 1 }, 5) end,
  function() return table.unpack({ 1, nil, 3 }, 1, 3), table.pack(nil, nil), select(-1, 1, 2) end,
  function() return table.sort({ 1, "a" }) end,
  function() return table.sort("abc") end,
  function() return table.sort({ 3, 2, 1 }, function() return true end) end,
  function() return gather(pairs({ 3, b = 1, a = 2, B = 0, [true] = 0, [false] = 0, [0.5] = 0, [-1] = 0 })) end,
  function() return next({ a = 1, c = 3 }, "b"), next({}), next({ 1 }, 1) end,
  function() return pairs(nil) end,
  function() return next(3) end,
  function() return gather(pairs({ [{}] = 1, [{}] = 2 })) end,
  function() return gather(ipairs(nil)) end,
  function() return setmetatable({}, { __gc = print }) end,
  function() return setmetatable(1, {}) end,
  function() return setmetatable(mod.state, {}) end,
  function() return rawlen(5) end,
  function() return rawset({}, nil, 1) end,
  function() return error() end,
  function() return error("plain", 0) end,
  function() return error("placed") end,
  function() return error({ code = 7 }) end,
  function() return error(42) end,
  function() return assert(false) end,
  function() return assert(1, 2, 3) end,
  function() return assert(nil, "why") end,
  function() return pcall(pcall, error, "inner") end,
  function() return xpcall(error, function(why) return "handled " .. why end, "this") end,
  function() return xpcall(error, error, "twice") end,
  function() return xpcall(math.max, print, 1, 2) end,
  function() return overflow(150) end,
  function() return require("absent") end,
  function() return mod.kind("late") end,
  function() return _G.os, _G.io, _G.debug, _G.load, _G.coroutine, _G.collectgarbage, string.dump, math.randomseed end,
  function() return { { { { "too deep" } } } }, { ("x"):rep(300), ["a b"] = 'q"', [1.5] = print } end,
  function() return { string.byte(("a"):rep(45), 1, -1) } end,
}

function mod.after_move()
  for _ = 1, 3 do
    local number = math.random(#CALLS)
    print(number, pcall(CALLS[number]))
  end
end
