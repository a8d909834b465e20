"""Looking at one's skills."""

from curriculum.course import CORE, course_of
from tutor.caller import Caller
from tutor.domain.memory import memories, skill_id
from tutor.replies import SkillList, SkillView
from tutor.usecases.services import Services


async def get_skills(services: Services, caller: Caller, course: str | None = None) -> SkillList:
    """With no course named, those of the core course and of each other one that has been started."""
    storage = services.storage
    history, now = await storage.histories.read(caller.learner), storage.histories.clock()
    offer = storage.courses.offer()
    known, dates = memories(history), storage.schedule(history, course)
    started = {CORE, *map(course_of, dates)}
    outlines = (
        [storage.courses.outline(course)]
        if course
        else [each for each in offer.courses.values() if each.name in started]
    )
    skills = []
    for outline in outlines:
        for module, lesson in outline.lessons():
            for skill in lesson.skills:
                full_id = skill_id(outline, skill.id)
                skills.append(
                    SkillView(
                        id=full_id,
                        title=skill.title,
                        level=known[full_id].level,
                        due=dates[full_id].isoformat() if full_id in dates else None,
                        course=outline.name,
                        module_id=module.id,
                        lesson_id=lesson.id,
                    )
                )
    return SkillList(
        skills=skills,
        reviews_due=sum(due <= now for due in dates.values()),
        next_review=min(dates.values()).isoformat() if dates else None,
    )
