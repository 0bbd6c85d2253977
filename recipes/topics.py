"""The topics that the shipped aspect model learns."""

TOPIC_SETS = {
    "restaurant": ("food", "service", "price", "ambience", "location"),
    "hotel": ("food", "service", "price", "ambience", "location", "cleanliness"),
    "product": (
        *("quality", "price", "design", "size"),
        *("performance", "battery", "screen", "service"),
    ),
}
TOPICS = tuple(dict.fromkeys(topic for topics in TOPIC_SETS.values() for topic in topics))

_SYNONYMS = {
    "food": "meal, cuisine, food and drink",
    "service": "staff, customer service, support, customer support",
    "price": "cost, pricing, value, value for money",
    "ambience": "ambiance, atmosphere, vibe",
    "location": "neighbourhood, neighborhood",
    "cleanliness": "hygiene",
    "quality": "build quality, durability",
    "design": "look, appearance, style",
    "size": "sizing, fit",
    "performance": "speed",
    "battery": "battery life",
    "screen": "display",
}
SYNONYMS = {name: topic for topic, names in _SYNONYMS.items() for name in names.split(", ")}
