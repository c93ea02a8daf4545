-- What the host's other Lua files share.
local native, host = ...
local type, next = type, next

---Raises an error whose place is the mod's line, not the host's.
---@param message string
function host.fail(message, ...)
  error(string.format(message, ...), 0)
end

---@param data table
---@param what string
---@return table
local function view_of(data, what)
  return setmetatable({}, {
    __index = data,
    __len = function() return #data end,
    __newindex = function() host.fail("%s is read-only", what) end,
    __metatable = native.LOCKED,
    fields = function() return host.sorted_keys(data) end,
    [native.VIEWED] = data,
  })
end

---A deep view that refuses changes.
---@param data table
---@param what string
---@return table
function host.read_only(data, what)
  for key, value in next, data do
    if type(value) == "table" then data[key] = host.read_only(value, what) end
  end
  return view_of(data, what)
end

---`game.level`. The tables in it are the mod's own constants.
---@param entry table one of `mod.levels`
---@param number integer
---@return table
function host.level_view(entry, number)
  local fields = {}
  for key, value in host.pairs(entry) do fields[key] = value end
  fields.number = number
  return view_of(setmetatable(fields, { __index = entry }), "game.level")
end

---Deep enough for any rule.
local DEEPEST_VIEW = 3

---A copy of `value` with plain tables in place of read-only views.
---@param value any
---@param depth? integer
---@return any
function host.without_views(value, depth)
  depth = depth or 0
  if type(value) ~= "table" or depth > DEEPEST_VIEW then return value end
  local meta = debug.getmetatable(value)
  local viewed = meta and rawget(meta, native.VIEWED)
  if not viewed and host.base.getmetatable(value) ~= nil then return value end
  local copy = {}
  for key, item in host.pairs(viewed or value) do copy[key] = host.without_views(item, depth + 1) end
  return copy
end

---The keys of one of the host's own objects, which are empty tables. Nil for any other value.
---@param t any
---@return any[]?
function host.fields_of(t)
  if getmetatable(t) ~= native.LOCKED then return nil end
  local fields = rawget(debug.getmetatable(t), "fields")
  return fields and fields(t)
end

---@param key any
---@return boolean
function host.is_metamethod(key)
  return type(key) == "string" and string.sub(key, 1, 2) == "__"
end

---A new metatable that acts as `own` does.
---@param own table?
---@return table
function host.metamethods_of(own)
  local meta = {}
  for key, value in next, own or {} do
    if host.is_metamethod(key) then meta[key] = value end
  end
  -- A finalizer would run unmetered. It is refused elsewhere, and must not take hold meanwhile.
  meta.__gc = nil
  meta.__mode = nil
  return meta
end

---`file:line:` of the innermost call in a mod's code.
---@return string?
function host.running_place()
  for level = 1, math.huge do
    local info = debug.getinfo(level, "Sl")
    if not info then return nil end
    if string.sub(info.source, 1, 1) == "@" then return string.format("%s:%d:", info.short_src, info.currentline) end
  end
end

---`t[key]` as a mod would get it, through any metatable.
---@param t table
---@param key any
---@return any
function host.index(t, key)
  return t[key]
end
