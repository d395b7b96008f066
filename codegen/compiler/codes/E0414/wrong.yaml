gods:
  mog: {name: Mog, domain: Cats, flavor: Watches., loves: [rat], hates: {one_of: [rat, dragon]}}
