openapi: 3.1.0
info: {title: Orchard, version: '1', description: 'Has collections of several shapes, and models of many kinds.'}
servers: [{url: 'https://orchard.example/api'}]
paths:
  /trees:
    get:
      operationId: listTrees
      x-pagination: {style: page, parameter: page, items: trees}
      parameters:
        - {name: page, in: query, schema: {type: integer}}
        - {name: per_page, in: query, schema: {type: integer}}
        - {name: fruit, in: query, schema: {$ref: '#/components/schemas/Fruit'}}
      responses: &trees
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/TreePage'}}}}
    post:
      operationId: plantTree
      requestBody: &newTree
        {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/NewTree'}}}}
      responses: &tree
        '200': {description: A tree., content: {application/json: {schema: {$ref: '#/components/schemas/Tree'}}}}
        '404': {description: None., content: {application/json: {schema: {$ref: '#/components/schemas/Problem'}}}}
  /trees/{treeId}:
    parameters: [{name: treeId, in: path, required: true, schema: {type: integer}}]
    get: {operationId: getTree, responses: *tree}
    put: {operationId: replaceTree, requestBody: *newTree, responses: *tree}
    patch:
      operationId: changeTree
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/TreeChange'}}}}
      responses: *tree
    delete: {operationId: fellTree, responses: &none {'204': {description: Done.}}}
  /growers/{id}/trees:
    parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
    get: {operationId: listGrowerTrees, responses: *trees}
    post: {operationId: plantGrowerTree, requestBody: *newTree, responses: *tree}
  /trees/{tree}/notes:
    parameters: [&treeParameter {name: tree, in: path, required: true, schema: {type: integer}}]
    get:
      operationId: listNotes
      parameters:
        - {name: offset, in: query, schema: {type: integer}}
        - {name: limit, in: query, schema: {type: integer}}
      responses:
        '200':
          description: Notes.
          content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/Note'}}}}
    post:
      operationId: addNote
      requestBody:
        required: true
        content: {application/x-www-form-urlencoded: {schema: {$ref: '#/components/schemas/NewNote'}}}
      responses: &note
        '200':
          description: A note in a wrapper.
          content:
            application/json: {schema: {required: [note], properties: {note: {$ref: '#/components/schemas/Note'}}}}
  /trees/{tree}/notes/{uuid}:
    parameters: [*treeParameter, {name: uuid, in: path, required: true, schema: {type: string, format: uuid}}]
    get: {operationId: getNote, responses: *note}
  /owners/{code}:
    parameters: &code [{name: code, in: path, required: true, schema: {type: string}}]
    get:
      operationId: getGrower
      responses: &grower
        '200': {description: One., content: {application/json: {schema: {$ref: '#/components/schemas/Grower'}}}}
  /helpers/{code}:
    parameters: *code
    get: {operationId: getHelper, responses: *grower}
  /growers.retire:
    post:
      operationId: keep
      parameters: [{name: email, in: query, required: true, schema: {type: string}}]
      responses: *none
  /baskets:
    get:
      operationId: listBaskets
      parameters:
        - {name: page, in: query, schema: {type: integer, minimum: 0}}
        - {name: size, in: query, schema: {type: integer, default: 2}}
        - {name: fruits, in: query, schema: {$ref: '#/components/schemas/Fruit'}}
      responses: &baskets
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/BasketPage'}}}}
    post:
      operationId: addBasket
      requestBody: &basketBody
        {required: true, content: &basket {application/json: {schema: {$ref: '#/components/schemas/Basket'}}}}
      responses:
        '201': {description: New., content: *basket}
        '409': &trouble
          {description: Trouble., content: {application/json: {schema: {$ref: '#/components/schemas/Trouble'}}}}
  /baskets/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: number}}]
    get: {operationId: getBasket, responses: {'200': {description: One., content: *basket}, default: *trouble}}
    put:
      operationId: putBasket
      requestBody: *basketBody
      responses: {'200': {description: Replaced., content: *basket}, '201': {description: New., content: *basket}}
  /basket-search:
    get:
      operationId: searchBaskets
      x-pagination: {style: page, parameter: page, items: baskets, total: total}
      parameters: [{name: page, in: query, schema: {type: integer}}]
      responses: *baskets
  /crates:
    get:
      operationId: listCrates
      parameters:
        - {name: size, in: query, schema: {type: string}}
        - {name: cursor, in: query, schema: {type: string}}
        - &limit {name: limit, in: query, schema: {type: integer}}
        - {name: order, in: query, schema: {type: string}}
        - {name: search, in: query, schema: {type: string}}
        - {name: weight, in: query, style: deepObject, schema: {properties: {over: {type: integer}}}}
      responses:
        '200':
          description: Summaries.
          content:
            application/json:
              schema:
                required: [items]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/CrateSummary'}}
                  next_cursor: {type: string}
    post:
      operationId: addCrate
      requestBody: &crateBody
        {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/CrateBody'}}}}
      responses:
        '201':
          description: A summary in a wrapper.
          content:
            application/json:
              schema: {required: [data], properties: {data: {$ref: '#/components/schemas/CrateSummary'}}}
  /crates/{id_or_name}:
    parameters: [{name: id_or_name, in: path, required: true, schema: {type: string}}]
    get:
      operationId: getCrate
      responses: &crate
        '200': {description: One., content: {application/json: {schema: {$ref: '#/components/schemas/Crate'}}}}
    put: {operationId: putCrate, requestBody: *crateBody, responses: *crate}
    delete: {operationId: deleteCrate, responses: *none}
  /packers/{packer_id}/crates:
    parameters: [&packer {name: packer_id, in: path, required: true, schema: {type: integer}}]
    get:
      operationId: listPackerCrates
      parameters: [*limit]
      responses:
        '200':
          description: Crates.
          content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/Crate'}}}}
  /packers/{packer_id}/crates/{id}:
    parameters: [*packer, {name: id, in: path, required: true, schema: {type: string}}]
    get: {operationId: getPackerCrate, responses: *crate}
  /chores:
    get:
      operationId: listChores
      parameters: [*limit, {name: starting_after, in: query, schema: {type: integer}}]
      responses:
        '200':
          description: Chores.
          content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/Chore'}}}}
    post:
      operationId: addChore
      requestBody: {required: true, content: &chore {application/json: {schema: {$ref: '#/components/schemas/Chore'}}}}
      responses: {'201': {description: New., content: *chore}}
  /chores/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
    delete: {operationId: deleteChore, responses: *none}
  /fields/{code}/gates/{gate_code}:
    parameters:
      - {name: code, in: path, required: true, schema: {type: string}}
      - {name: gate_code, in: path, required: true, schema: {type: string}}
    get:
      operationId: getGate
      responses:
        '200': {description: One., content: {application/json: {schema: {$ref: '#/components/schemas/Gate'}}}}
  /ladders/{uuid}:
    parameters: &uuid [{name: uuid, in: path, required: true, schema: {type: string}}]
    get:
      operationId: getLadder
      responses: &ladder
        '200': {description: One., content: {application/json: {schema: {$ref: '#/components/schemas/Ladder'}}}}
  /spares/{uuid}:
    parameters: *uuid
    get: {operationId: getSpare, responses: *ladder}
  /tree-search:
    post:
      operationId: searchTrees
      requestBody:
        required: true
        content: {application/json: {schema: {properties: {page: {type: integer}, limit: {type: integer}}}}}
      responses: *trees
  /sheds/{name}:
    parameters: [{name: name, in: path, required: true, schema: {type: string}}]
    get:
      operationId: getShed
      responses:
        '200':
          description: One, with an example that lacks its name.
          content: {application/json: {schema: {$ref: '#/components/schemas/Shed'}, example: {metadata: {}}}}
components:
  schemas:
    Fruit: {type: string, enum: [apple, pear, samples]}
    Problem: {type: object, required: [reason], properties: {reason: {type: string, examples: [No such tree]}}}
    Tree:
      type: object
      required: [id, name, fruit, planted]
      properties:
        id: {type: integer}
        grower_id: {type: integer}
        name: {type: string}
        fruit: {$ref: '#/components/schemas/Fruit'}
        planted: {type: string, format: date-time}
        about: {type: [string, 'null']}
        spot: {$ref: '#/components/schemas/Spot'}
    Spot: {type: object, properties: {row: {type: integer}, column: {type: integer}}}
    NewTree:
      type: object
      required: [name, fruit]
      properties:
        name: {type: string}
        fruit: {$ref: '#/components/schemas/Fruit'}
        about: {type: string}
        secret: {type: string}
    TreeChange:
      type: object
      properties: {name: {type: string}, about: {type: [string, 'null']}, spot: {$ref: '#/components/schemas/Spot'}}
    TreePage:
      type: object
      required: [trees, page, pages, meta]
      properties:
        trees: {type: array, items: {$ref: '#/components/schemas/Tree'}}
        page: {type: integer}
        pages: {type: integer}
        next_page: {type: integer}
        meta:
          type: object
          required: [totalCount, count, hasMore]
          properties: {totalCount: {type: integer}, count: {type: integer}, hasMore: {type: boolean}}
    Note:
      type: object
      required: [uuid, text]
      properties: {uuid: {type: string, format: uuid}, text: {type: string}, stars: {type: integer}}
    NewNote: {type: object, required: [text], properties: {text: {type: string}, stars: {type: integer}}}
    Grower:
      type: object
      required: [id, email, first_name, photo_url, price, motto, samples]
      properties:
        id: {type: string, pattern: '^gr_[0-9a-f]{6}$'}
        email: {type: string}
        first_name: {type: string}
        photo_url: {type: string, format: uri}
        price: {type: number, exclusiveMinimum: 10, maximum: 12}
        motto: {type: string, minLength: 6, maxLength: 8}
        samples: {type: array, minItems: 2, maxItems: 4, items: {type: integer, multipleOf: 5}}
    Shed: {type: object, properties: {metadata: {type: object, properties: {name: {type: string}}}}}
    Visit:
      oneOf: [{$ref: '#/components/schemas/Picking'}, {$ref: '#/components/schemas/Pruning'}]
      discriminator: {propertyName: kind}
    Picking: {type: object, required: [kind, count], properties: {kind: {type: string}, count: {type: integer}}}
    Pruning: {type: object, required: [kind, date], properties: {kind: {type: string}, date: {type: string}}}
    Yield: {oneOf: [{$ref: '#/components/schemas/Samples'}, {$ref: '#/components/schemas/Problem'}]}
    Samples: {type: object, required: [weight], properties: {weight: {type: integer}}}
    Trouble: {type: object, required: [status], properties: {status: {type: integer, examples: [500]}}}
    Basket:
      type: object
      required: [fruits]
      properties:
        id: {type: number}
        label: {type: string}
        fruits: {type: array, items: {$ref: '#/components/schemas/Fruit'}}
        pin: {type: string, writeOnly: true}
        lids: {type: array, items: {$ref: '#/components/schemas/Lid'}}
    Lid:
      type: object
      required: [color]
      properties: {color: {type: string}, combination: {type: string, writeOnly: true}}
    BasketPage:
      type: object
      required: [baskets, basketsCount, total]
      properties:
        baskets: {type: array, items: {$ref: '#/components/schemas/Basket'}}
        basketsCount: {type: integer}
        total: {type: string}
        next: {type: [string, 'null']}
        previous: {type: [string, 'null']}
      examples:
        - {baskets: [{id: 1, fruits: [pear]}], basketsCount: 77, total: '77', next: null, previous: 'https://a.example/'}
    Crate:
      type: object
      required: [id, name, tags, packer]
      properties:
        id: {type: string, pattern: '^cr_[0-9]{2}$'}
        name: {type: string}
        about: {type: string}
        size: {type: string}
        order: {type: integer}
        weight: {type: integer}
        tags: {type: array, items: {type: string}}
        packer: {$ref: '#/components/schemas/Packer'}
    Packer:
      type: object
      required: [id, name]
      properties: {id: {type: integer}, name: {type: string}, phone: {type: string}}
    CrateSummary:
      type: object
      required: [id, name]
      properties: {id: {type: string}, name: {type: string}, about: {type: string}}
    CrateBody: {type: object, required: [crate], properties: {crate: {$ref: '#/components/schemas/NewCrate'}}}
    NewCrate:
      type: object
      required: [name]
      properties: {name: {type: string}, about: {type: string}, packer: {$ref: '#/components/schemas/NewPacker'}}
    NewPacker: {type: object, required: [name], properties: {name: {type: string}, shift: {type: string}}}
    Chore:
      oneOf: [{$ref: '#/components/schemas/Mowing'}, {$ref: '#/components/schemas/Spraying'}]
      discriminator: {propertyName: kind}
    Mowing:
      type: object
      required: [kind, width]
      properties: {id: {type: integer}, kind: {type: string}, width: {type: integer}}
    Spraying:
      type: object
      required: [kind, liters]
      properties: {id: {type: integer}, kind: {type: string}, liters: {type: integer}}
    Größe:
      type: object
      required: [mark, default]
      properties:
        mark: {type: string, enum: ['"""#', '\#(exit(1))', "é\n\u202e", 'a\é']}
        default: {type: object, required: [名前], properties: {名前: {type: integer, enum: [1, 2]}}}
    Gate: {type: object, required: [code], properties: {code: {type: string}}}
    Ladder:
      type: object
      required: [uuid, share, built_at, tilt]
      properties:
        uuid: {type: string}
        maker: {$ref: '#/components/schemas/Maker'}
        fruit: {$ref: '#/components/schemas/Fruit'}
        share: {type: number, maximum: 1}
        tilt: {$ref: '#/components/schemas/Tilt'}
        built_at: {type: integer, examples: [1735689600000]}
    Tilt:
      type: object
      required: [price]
      properties: {price: {type: number, exclusiveMinimum: 0.29, maximum: 0.31}}
    Maker:
      type: object
      required: [id]
      properties: {id: {type: integer}, about: {type: [string, 'null']}}
      examples: [{id: 1, about: null}]
