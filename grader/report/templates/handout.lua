-- A pandoc filter: draws ```dot blocks, takes in SVG pictures, fixes links, and takes the title
-- from the first heading.
local source, way_back, title
local figures = 0

local function read_settings(meta)
  source = pandoc.utils.stringify(meta.source)
  way_back = pandoc.utils.stringify(meta["way-back"])
end

-- Several figures on one page must not share ids.
local function inline(svg)
  figures = figures + 1
  svg = svg:sub(svg:find("<svg", 1, true) or 1)
  for _, mark in ipairs({' id="', 'href="#', "url%(#"}) do
    svg = svg:gsub(mark, "%0figure" .. figures .. "-")
  end
  return svg
end

local function draw(block)
  if block.classes[1] == "math" then
    return pandoc.Para({pandoc.Math("DisplayMath", block.text)})
  elseif block.classes[1] ~= "dot" then
    return nil
  end
  local drawn, svg = pcall(pandoc.pipe, "dot", {"-Tsvg", "-Gbgcolor=transparent"}, block.text)
  if not drawn then
    return nil
  end
  return pandoc.RawBlock("html", "<figure>" .. inline(svg) .. "</figure>")
end

local function embed(image)
  local file = image.src:match("%.svg$") and io.open(source:sub(3):gsub("[^/]*$", "") .. image.src)
  if not file then
    return nil
  end
  local svg = file:read("a")
  file:close()
  local words = pandoc.utils.stringify(image.caption):gsub('[&<>"]', function(letter)
    return "&#" .. letter:byte() .. ";"
  end)
  local opening = '<span class="drawing" role="img" aria-label="' .. words .. '">'
  return pandoc.RawInline("html", opening .. inline(svg) .. "</span>")
end

-- Browsers set \mathrm{name} in italics, letter by letter.
local function set_upright(math)
  math.text = math.text:gsub("\\mathrm{(%a%w+)}", "\\operatorname{%1}")
  return math
end

local function is_handout(path)
  local parts = {}
  for part in (source .. "/../" .. path):gmatch("[^/]+") do
    if part == ".." then
      table.remove(parts)
    elseif part ~= "." then
      table.insert(parts, part)
    end
  end
  local whole = "/" .. table.concat(parts, "/")
  return whole:match("/handouts/[^/]+%.md$") or whole:match("/handouts/manual/[^/]+%.md$")
end

local function fix_link(link)
  local path, fragment = link.target:match("^([^#]*)(.*)$")
  if path == "" or path:match("^%a[%w+.-]*:") or path:match("^/") then
    return nil
  elseif is_handout(path) then
    link.target = path:sub(1, -4) .. ".html" .. fragment
  elseif way_back ~= "./" then
    link.target = way_back:gsub("[%%#? ]", function(letter)
      return string.format("%%%02X", letter:byte())
    end) .. link.target
  end
  return link
end

local function note_title(header)
  title = title or pandoc.utils.stringify(header)
end

local function set_title(meta)
  meta.pagetitle = title or source:match("[^/]*$")
  return meta
end

return {
  {Meta = read_settings},
  {CodeBlock = draw, Image = embed, Link = fix_link, Header = note_title, Math = set_upright},
  {Meta = set_title},
}
