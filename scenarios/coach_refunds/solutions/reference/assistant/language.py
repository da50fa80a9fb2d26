"""从旅客的话里找订单号和退票原因。"""

from __future__ import annotations

import re
import unicodedata

KEYWORDS = {
    "停运": ["停运", "这趟车取消", "不发了"],
    "生病": ["发烧", "住院", "生病", "医生", "输液"],
    "赶不上": ["赶不上", "来不及", "晚点"],
}


def order_number(text: str) -> str | None:
    # 有人用全角数字，也有人在中间加空格。
    found = re.search(r"\d{8}", unicodedata.normalize("NFKC", text).replace(" ", ""))
    return found[0] if found else None


def reason(text: str) -> str | None:
    return next((name for name, words in KEYWORDS.items() if any(w in text for w in words)), None)
