vendors:
  pedlar: {name: Pedlar, flavor: All smiles., terrain: stall, if: depth = 2, stock: [gem], accepts: [coins], sells_at: amount, buys_at: 50% of amount}
terrain:
  stall: {name: Stall, flavor: A plank., glyph: "1"}
items:
  gem: {name: Gem, flavor: Glass., glyph: "*", price: 40}
meters:
  coins: {name: Coins, range: 0..9999, shown: number}
