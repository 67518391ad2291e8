"""`{% module %}`: an ES module's script tag, with its imports preloaded."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()

_IMPORT = re.compile(r'^(?:import|\}).* from "(\.[^"]+)";$', re.MULTILINE)


@register.simple_tag
def module(entry: str) -> SafeString:
    """With no bundler, a browser would otherwise find the imports one round trip at a time."""
    links = ((static(path),) for path in sorted(_imports(entry)))
    preloads = format_html_join("", '<link rel="modulepreload" href="{}">', links)
    return format_html('{}<script type="module" src="{}"></script>', preloads, static(entry))


@cache
def _imports(path: str) -> frozenset[str]:
    source = Path(str(finders.find(path))).read_text(encoding="utf-8")
    folder = posixpath.dirname(path)
    direct = {posixpath.normpath(f"{folder}/{found}") for found in _IMPORT.findall(source)}
    return frozenset(direct.union(*map(_imports, direct)))
