// @ts-check
// The shapes that the server sends and takes. web/view.py and web/drafts.py say what each field means.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{value: number, label: string}} Alternative */
/** @typedef {{later: Alternative[], required: boolean}} MapPoint */
/** @typedef {{question: string, of: string, among: Alternative[], suggested: number}} Pick */
/** @typedef {{id: string, label: string, pick: Pick | null, place: MapPoint | null}} Choice */
/** @typedef {{id: string, typed_at: number}} Version */

/**
 * @typedef {object} Prompt
 * @property {string} slot
 * @property {number} passage
 * @property {number | null} pick
 * @property {string} question
 * @property {string} asked
 * @property {string} ready
 * @property {boolean} restored
 * @property {boolean} rewords
 * @property {string} idea
 * @property {number} turn
 * @property {MapPoint | null} place
 * @property {Point | null} at
 * @property {number | null} on
 */

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} journey
 * @property {number} typed_at
 * @property {string} slot
 * @property {string} choice
 * @property {string} text
 * @property {number} passage
 * @property {number | null} [pick]
 * @property {Point | null} [at]
 * @property {number | null} [on]
 * @property {string} [offered]
 * @property {Version | null} [began_with]
 */

/**
 * @typedef {object} Answer
 * @property {string} text
 * @property {number | null} [pick]
 * @property {Point | null} [at]
 * @property {number | null} [on]
 * @property {boolean} [anywhere]
 * @property {string} [asked]
 * @property {string} [draft]
 * @property {string} [offered]
 * @property {Version | null} [began_with]
 */

/** @typedef {{pick: number, text: string, question: string}} Note */
/** @typedef {{numeral: string, name: string, difficulty: string, crossed: boolean, rolls: number[], notes: Note[]}} Passage */
/** @typedef {{name: string, meaning: string, more: string}} Term */
/** @typedef {{title: string, terms: Term[]}} Section */
/** @typedef {{heading: string, outline: string, events: (string | number)[]}} Chapter */
/** @typedef {{x: number, y: number, width: number, height: number}} Area */

/**
 * @typedef {object} Situation
 * @property {string} stage
 * @property {string} heading
 * @property {string[]} caption
 * @property {string[]} lines
 * @property {boolean} lists_passages
 * @property {string[]} recalled
 * @property {string[]} last_time
 * @property {string[]} dangers
 * @property {{label: string, why: string, first: boolean}[]} closed
 * @property {number | null} passage
 */

/**
 * @typedef {object} View
 * @property {string} revision
 * @property {string} stamp
 * @property {string} title
 * @property {string} ends
 * @property {string} errand
 * @property {{label: string, role: string}[]} places
 * @property {string | null} invitation
 * @property {string | null} campaign Its id, if the journey is part of one.
 * @property {Situation} situation
 * @property {{label: string, value: number}[]} gauges
 * @property {string[]} lines
 * @property {{told: string[], faces: number[], fresh: boolean}} news
 * @property {Term[]} lessons
 * @property {Chapter[]} days
 * @property {string} misprint
 * @property {Choice[]} choices
 * @property {Choice[]} asides
 * @property {Record<string, Prompt>} prompts
 * @property {Draft[]} drafts
 * @property {Draft[]} strays
 * @property {{text: string, passage: number, choice?: string, pick?: number}[]} set_aside
 * @property {{spots: Area[], spreads: string[], warning: string, whole: boolean}} picture
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {string} seed
 * @property {Point[]} dice
 * @property {number[]} marker
 * @property {{width: number, height: number, frame: number[]}} page
 * @property {Passage[]} passages
 * @property {{numeral: string, text: string}[]} latest
 * @property {string[][]} ledger
 */

export {};
