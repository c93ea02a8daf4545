-- Placeholders for the standard libraries that mods do not have, so that code which only mentions one can load.
local native, host = ...

local FUNCTIONS = {
  coroutine = "close create isyieldable resume running status wrap yield",
  debug = [[debug gethook getinfo getlocal getregistry getupvalue getuservalue sethook setlocal setmetatable
    setupvalue setuservalue upvalueid upvaluejoin]],
  io = "close flush input lines open output popen read tmpfile type write",
  os = "clock date difftime execute exit getenv remove rename setlocale time tmpname",
  package = "loadlib searchpath",
}

---A table of functions that fail when they are called.
---@param prefix string
---@param names string
---@return table
local function refusing(prefix, names)
  local functions = {}
  for name in string.gmatch(names, "%S+") do
    functions[name] = function() native.refuse_missing(prefix .. name) end
  end
  return functions
end

---What libraries read or call while they load.
---@type table<string, fun(library: table, mod: Mod)>
local furnish = {}

function furnish.debug(library)
  library.getmetatable = host.base.getmetatable
  function library.traceback(message) return message or "" end
end

function furnish.io(library)
  for _, name in ipairs({ "stdin", "stdout", "stderr" }) do
    library[name] = refusing("io." .. name .. ":", "close flush lines read seek setvbuf write")
  end
end

function furnish.package(library, mod)
  library.config = "/\n;\n?\n!\n-\n"
  library.path = "?.lua;?/init.lua"
  library.cpath = ""
  library.preload = {}
  library.searchers = {}
  library.loaded = { _G = mod.env }
  for name in next, host.libraries do library.loaded[name] = mod.libraries[name] end
end

---@param name string
---@return boolean
function host.has_placeholder(name)
  return FUNCTIONS[name] ~= nil
end

---Gives a mod a placeholder of its own, once.
---@param mod Mod
---@param name string
---@return table
function host.placeholder(mod, name)
  if not mod.libraries[name] then
    local library = refusing(name .. ".", FUNCTIONS[name])
    if furnish[name] then furnish[name](library, mod) end
    mod.libraries[name] = library
  end
  return mod.libraries[name]
end
